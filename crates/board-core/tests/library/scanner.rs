use crate::seeded;
use board_core::{InputError, Outcome, Readable, Scanner, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::io::{self, ErrorKind, Read};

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
            3 => format!("{:?}", input.read::<char>()),
            6 => format!("{:?}", input.line("a line")),
            7 => format!("{:?}", input.read::<String>()),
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
    let digits = prop_oneof![9 => (any::<u64>(), 0..64u32).prop_map(|(bits, shift)| bits >> shift), 1 => Just(0)];
    (head, digits, tail).prop_map(|(head, digits, tail)| format!("{head}{digits}{tail}"))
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
            prop_assert_eq!(narrow.read::<u32>().ok(), word.parse().ok());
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
        ("1\u{200B} 2", 1, r#""1\u{200b}""#),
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
    assert_eq!(error.to_string(), "line 1: cannot read: unplugged");
}

#[test]
fn the_type_read_follows_from_its_use() -> Outcome {
    let mut input = Scanner::new("2\n3 4 -5 a1 word 2.5e1 7 8\n1 2 9 a1 word 0.5 7 8".as_bytes());
    let mut found = Vec::new();
    for _ in 0..input.read()? {
        let (size, change, (file, rank), word, share, pair) = input.read()?;
        found.push((size, change, file, rank, word, share, pair));
    }
    assert_eq!(found.len(), 2);
    let first: (Size, i64, char, u8, String, f64, [u128; 2]) = found.remove(0);
    assert_eq!(first, (Size { height: 3, width: 4 }, -5, 'a', 1, "word".into(), 25.0, [7, 8]));
    Ok(())
}

#[test]
fn a_bad_value_without_a_name_gets_its_line() {
    fn error<T: Readable>(bytes: &[u8]) -> String {
        Scanner::new(bytes).read::<T>().err().as_ref().map(InputError::to_string).unwrap_or_default()
    }
    assert_eq!(error::<[u8; 2]>(b"1\n256"), r#"line 2: expected a value (a whole number of type u8), found "256""#);
    assert_eq!(error::<Size>(b"1 x"), r#"line 1: expected the number of columns, found "x""#);
    assert_eq!(error::<f64>(b"\n\n1,5"), r#"line 3: expected a number, found "1,5""#);
    assert_eq!(error::<f32>(b"1e39"), r#"line 1: expected a number, found "1e39""#);
    assert_eq!(error::<String>(b"a\xC7"), "line 1: expected a word in UTF-8, found \"a\u{FFFD}\"");
    assert_eq!(error::<(char, char)>(b"a\n"), "line 2: expected a character in UTF-8, found the end of the input");
}

#[test]
fn utf16_keeps_a_character_of_two_units_however_it_arrives() {
    let bytes: Vec<u8> = "\u{FEFF}a😀 b".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut input = Scanner::new(Chunked { bytes: &bytes, lengths: std::iter::empty() });
    assert_eq!(input.read::<String>().unwrap(), "a😀");
}
