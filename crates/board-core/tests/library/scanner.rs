use crate::seeded;
use board_core::Scanner;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::fmt::Display;
use std::io::{self, ErrorKind, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Hands out `bytes` in pieces of the given lengths. A length of 0 is an interrupted read.
struct Chunked<'a, I> {
    bytes: &'a [u8],
    lengths: I,
}

impl<I: Iterator<Item = u64>> Read for Chunked<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.lengths.next().unwrap_or(1) {
            0 => Err(ErrorKind::Interrupted.into()),
            length => self.bytes.by_ref().take(length).read(buffer),
        }
    }
}

/// Every value and message from a run of mixed reads.
fn transcript(source: impl Read, looks_ahead: u32) -> Vec<String> {
    let mut input = Scanner::new(source);
    let read = |turn: u32| {
        for _ in 0..looks_ahead {
            input.is_at_end().unwrap();
        }
        match turn % 8 {
            5 => format!("{:?}", input.chess_square("a square")),
            7 => format!("{:?}", input.finish()),
            _ => format!("{:?}", input.number("a number", 1..=200u8)),
        }
    };
    (0..40).map(read).collect()
}

fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    let texts = ["0 ", "7 ", "1 2 ", "12", "+", "-", "a1", "H8", "é", "😀", "\r", "\n", "\u{3000}", "\u{FEFF}", "\x1A"];
    let part = prop_oneof![4 => select(texts.to_vec()).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..3)];
    let mark = select(vec![&b""[..], b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xFF"]);
    (mark, vec(part, 0..40)).prop_map(|(mark, parts)| [mark, &parts.concat()].concat())
}

/// Numbers of every length, some of them spoilt.
fn number_like() -> impl Strategy<Value = String> {
    let head = select(vec!["", "", "", "-", "+", "0", ".", "/"]);
    let tail = select(vec!["", "", "", "x", "é"]);
    (head, any::<u64>(), 0..64u32, tail).prop_map(|(head, bits, shift, tail)| format!("{head}{}{tail}", bits >> shift))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_bytes_panic_and_chunking_changes_nothing(bytes in awkward_bytes(), lengths in vec(0..6u64, 0..60)) {
        prop_assert_eq!(transcript(Chunked { bytes: &bytes, lengths: lengths.into_iter() }, 0), transcript(&bytes[..], 0));
    }

    #[test]
    fn looking_for_the_end_changes_nothing(bytes in awkward_bytes(), looks_ahead in 1..=2u32) {
        prop_assert_eq!(transcript(&bytes[..], looks_ahead), transcript(&bytes[..], 0));
    }

    #[test]
    fn a_number_is_what_parse_makes_of_its_token(words in vec(number_like(), 1..8), gap in select(vec![" ", "\n", " \n"])) {
        let text = words.join(gap);
        let [mut narrow, mut ranged, mut signed] = [(); 3].map(|()| Scanner::new(text.as_bytes()));
        for word in text.split_whitespace() {
            prop_assert_eq!(narrow.any_number::<u32>("n").ok(), word.parse().ok());
            prop_assert_eq!(signed.any_number::<i64>("n").ok(), word.parse().ok());
            let in_range = word.parse().ok().filter(|number| (-500..=70_000).contains(number));
            prop_assert_eq!(ranged.number("n", -500..=70_000).ok(), in_range);
        }
        prop_assert_eq!(signed.error("end").to_string(), format!("line {}: end", text.lines().count()));
    }

    #[test]
    fn every_way_to_save_a_file_gives_the_same_numbers(
        numbers in vec((0..1000u32, select(vec!["", "", "+", "00"])), 0..20),
        gap in select(vec![" ", "\t", "\n", "\r", "\r\n", "\n\n", "\u{A0}", "\u{3000}"]),
        end in select(vec!["", "\n", "\x1A", "\r\n\x1A", "\x1A\r\n"]),
        encoding in 0..4,
    ) {
        let words: Vec<String> = numbers.iter().map(|(number, prefix)| format!("{prefix}{number}")).collect();
        let marked = format!("\u{FEFF}{}{end}", words.join(gap));
        let bytes: Vec<u8> = match encoding {
            0 => marked[3..].into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        let mut input = Scanner::new(&bytes[..]);
        for (number, _) in numbers {
            prop_assert!(number % 2 == 0 || !input.is_at_end().unwrap());
            prop_assert_eq!(input.number("a number", 0..=999).ok(), Some(number));
        }
        prop_assert!(input.is_at_end().unwrap());
        prop_assert!(input.finish().is_ok());
    }
}

#[test]
fn an_error_names_the_line_and_shows_the_text_safely() {
    let table = [
        ("1\n2\nx", 3, r#""x""#),
        ("1\r\n\r\nx\r\n", 3, r#""x""#),
        ("1\r\r10\r", 3, r#""10""#),
        ("1 2 3 \n4 5 ", 2, "the end of the input"),
        ("\u{1B}[2J", 1, r#""\u{1b}[2J""#),
        ("1\x1A 2", 1, r#""1\u{1a}2""#),
        ("1234567890123456789012345", 1, r#""123456789012345678901234"..."#),
    ];
    for (text, line, found) in table {
        let mut input = Scanner::new(text.as_bytes());
        let error = std::iter::repeat_with(|| input.number("n", 0..=9)).find_map(Result::err).unwrap();
        assert_eq!(error.to_string(), format!("line {line}: expected n (a whole number from 0 to 9), found {found}"));
    }
}

#[test]
fn a_failing_source_is_reported() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let error = Scanner::new("12".as_bytes().chain(Broken)).number("n", 0..=99).unwrap_err();
    assert!(error.to_string().ends_with("found a read error: unplugged"), "{error}");
}

#[test]
fn an_error_debugs_as_its_message_alone() {
    assert_eq!(format!("{:?}", Scanner::new(io::empty()).error("odd")), r#"InputError("line 1: odd")"#);
}

#[test]
fn a_users_type_needs_only_the_bounds_of_a_number() {
    fn read<T: FromStr + TryFrom<u8> + Ord + Display>(input: &mut Scanner, range: RangeInclusive<T>) -> Option<T> {
        input.number("a value", range).ok()
    }
    let mut input = Scanner::new("7 7 8 and more text".as_bytes());
    assert_eq!([(); 3].map(|()| read(&mut input, '0'..='7')), [Some('7'), Some('7'), None]);
}
