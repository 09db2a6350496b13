use crate::seeded;
use board_core::{answer_or, write_row, Board, BoardError, Grid, Map, Origin, Outcome, Scanner, Size, Square, Steps};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Rows of equal length.
fn rows<T: Clone + std::fmt::Debug>(cell: impl Strategy<Value = T> + Clone) -> impl Strategy<Value = Vec<Vec<T>>> {
    (1..80usize).prop_flat_map(move |width| vec(vec(cell.clone(), width), 1..5))
}

/// The size and the lines of a map, as some editor or shell would save them.
fn saved(size: Size, lines: &[String], line_end: &str, is_utf16: bool) -> Vec<u8> {
    let text = format!("{} {}{line_end}{}{line_end}7", size.height, size.width, lines.join(line_end));
    if is_utf16 {
        return format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    text.into_bytes()
}

fn line_ends() -> impl Strategy<Value = &'static str> {
    select(vec!["\n", "\r\n", "\r", " \n", " \t\r\n"])
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn characters_are_read_however_they_were_saved(
        (symbols, rows) in prop_oneof![
            (Just(".#"), rows(select(&b".#"[..])).boxed()),
            (Just(".#a-z0-9-"), rows(select(&b".#amz059-"[..])).boxed()),
            (Just(" #"), rows(select(&b"  #"[..])).boxed()),
        ],
        line_end in line_ends(),
        gap in select(vec!["", "", " ", "\t "]),
        is_utf16: bool,
    ) {
        let gap = if symbols.contains(' ') { "" } else { gap };
        let lines = rows.iter().map(|row| row.iter().copied().map(char::from).join(gap).trim_end().to_owned()).collect_vec();
        let bytes = saved(Size::rows_columns(rows.len() as u32, rows[0].len() as u32), &lines, line_end, is_utf16);
        let mut input = Scanner::new(&bytes[..]);
        let size = input.rows_and_columns(1..=99).unwrap();
        prop_assert_eq!(input.map(size, symbols).unwrap().rows().map(<[u8]>::to_vec).collect_vec(), rows);
        prop_assert_eq!(input.number("what follows", 0..=9).ok(), Some(7));
    }

    #[test]
    fn numbers_are_read_however_they_wrap(
        rows in rows(any::<i8>()),
        in_a_line in 1..100usize,
        line_end in line_ends(),
        is_utf16: bool,
    ) {
        let lines = rows.concat().chunks(in_a_line).map(|line| line.iter().join(" ")).collect_vec();
        let bytes = saved(Size::rows_columns(rows.len() as u32, rows[0].len() as u32), &lines, line_end, is_utf16);
        let mut input = Scanner::new(&bytes[..]);
        let size = input.read().unwrap();
        prop_assert_eq!(input.numbers(size).unwrap().rows().map(<[i8]>::to_vec).collect_vec(), rows);
        prop_assert_eq!(input.read().ok(), Some(7));
    }

    #[test]
    fn find_all_misses_no_square(width in 1..700u32, places in vec(0..2100u32, 0..5)) {
        let size = Size::new(width, 3);
        let is_marked = |at: &Square| places.contains(&(at.y * width + at.x));
        let grid = Grid::from_fn(size, |at| is_marked(&at)).unwrap();
        prop_assert_eq!(grid.find_all(true).collect_vec(), size.squares().filter(is_marked).collect_vec());
    }

    #[test]
    fn a_row_is_written_as_display_would(numbers in vec(proptest::option::of((any::<u64>(), 0..64u32)), 0..700)) {
        let numbers = numbers.iter().map(|number| number.map(|(bits, shift)| bits >> shift)).collect_vec();
        let mut written = Vec::new();
        write_row(&mut written, numbers.iter().copied(), "none").unwrap();
        let words = numbers.iter().map(|number| number.map_or("none".to_owned(), |number| number.to_string()));
        prop_assert_eq!(String::from_utf8(written).unwrap(), words.format(" ").to_string() + "\n");
    }
}

#[test]
fn a_bad_map_of_characters_gets_its_line() {
    let start_of = |text: &str| -> Outcome<Square> {
        let mut input = Scanner::new(text.as_bytes());
        let size = input.rows_and_columns(1..=9)?;
        Ok(input.map(size, ".#S")?.only("the start", b'S')?)
    };
    assert_eq!(start_of("2 3\n...\n.#S").ok(), Some(Square { x: 2, y: 1 }));
    let table = [
        ("2 3\nS..\n..\n", "line 3: expected a row of 3 cells, found 2"),
        ("2 3\r\nS...\r\n...", "line 2: expected a row of 3 cells, found 4"),
        ("2 3\nS..", "line 2: expected a row of 3 cells, found the end of the input"),
        ("2 3\nS..\n.墙.", r#"line 3: expected one of ".#S" in column 2, found "墙""#),
        ("2 3\nS . .\n. .\n.", "line 3: expected a row of 3 cells, found 2"),
        ("2 3\nS . x", r#"line 2: expected one of ".#S" in column 3, found "x""#),
        ("2 3\n...\n\n...", "line 4: expected the start in the map that ends here, found none"),
        ("2 3\nS..\n\n\n.S.", "line 5: expected the start once, found it again in row 2, column 2 (from 1)"),
    ];
    for (text, message) in table {
        assert_eq!(start_of(text).unwrap_err().to_string(), message);
    }
}

fn map(text: &str, rows: u32, columns: u32, symbols: &str) -> Outcome<Map<u8>> {
    Scanner::new(text.as_bytes()).map(Size::rows_columns(rows, columns), symbols)
}

fn open_squares(board: &Board) -> Vec<bool> {
    board.size().squares().map(|square| board.is_open(square)).collect()
}

#[test]
fn an_empty_line_is_a_row_of_blanks_only_if_no_row_is_left_over() {
    assert_eq!(map("\n###\n# #\n\n7", 3, 3, " #").unwrap().text(), "   \n###\n# #\n");
    for (text, line) in [("\n###\n# #\n###", 1), (" \n \n###\n# #\n###", 2), ("###\n\n# #\n\n###", 2)] {
        let message = format!("line {line}: cannot tell if this empty line is a row of the map");
        assert_eq!(map(text, 3, 3, " #").unwrap_err().to_string(), message);
    }
}

#[test]
fn a_whole_row_of_blanks_is_a_row_like_any_other() {
    assert_eq!(map("   \n# #\n###", 2, 3, " #").unwrap().text(), "   \n# #\n");
    let left_over = map("\n# #\n   \n", 2, 3, " #").unwrap_err();
    assert_eq!(left_over.to_string(), "line 1: cannot tell if this empty line is a row of the map");
}

#[test]
fn symbols_outside_ascii_are_refused_and_can_be_read_as_chars() {
    assert!(map("■□", 1, 2, "■□").unwrap_err().to_string().contains("must be ASCII"));
    let map = Scanner::new("■□\n□□".as_bytes()).numbers(Size::new(2, 2)).unwrap();
    assert_eq!(open_squares(&map.without(&['■']).unwrap()), [false, true, true, true]);
}

#[test]
fn a_map_without_a_size_ends_at_an_empty_line() {
    let read = |text: &str, symbols| match Scanner::new(text.as_bytes()).map_to_end(symbols) {
        Ok(map) => map.text(),
        Err(error) => error.to_string(),
    };
    let table = [
        ("#.\n..", ".#", "#.\n..\n"),
        ("\r\n\r\n# . \r\n. .\r\n \r\n##", ".#", "#.\n..\n"),
        (" #\n  \n# #\n\n#", " #", " # \n   \n# #\n"),
        ("#.\n...", ".#", "line 2: expected a row of 2 cells, found 3"),
        ("#.\n.x", ".#", r#"line 2: expected one of ".#" in column 2, found "x""#),
        ("\n", ".#", "line 2: expected a map, found the end of the input"),
    ];
    for (text, symbols, expected) in table {
        assert_eq!(read(text, symbols), expected);
    }
    assert!(Scanner::new(std::io::repeat(b'.')).map_to_end(".").is_err());

    let mut input = Scanner::new("2\n#\n\n.\n.\n".as_bytes());
    assert_eq!(input.read().ok(), Some(2));
    assert_eq!([(); 2].map(|()| input.map_to_end(".#").unwrap().text()), ["#\n", ".\n.\n"]);
}

#[test]
fn a_missing_mark_is_named_as_the_input_would_write_it() {
    let letters = map("A.\n.B", 2, 2, ".ABC").unwrap();
    assert_eq!(letters.marks(b"BA").unwrap(), [Square::new(1, 1), Square::new(0, 0)]);
    let message = |name: &str| format!("line 2: expected {name} in the map that ends here, found none");
    assert_eq!(letters.marks(b"AC").unwrap_err().to_string(), message("'C'"));
    let numbers: Map<u16> = Scanner::new("1\n2".as_bytes()).numbers(Size::new(1, 2)).unwrap();
    assert_eq!(numbers.find(67).unwrap_err().to_string(), message("67"));
}

#[test]
fn a_wall_is_one_of_the_symbols_until_the_map_is_edited() {
    let mut map = map("012", 1, 3, "0-3").unwrap();
    assert_eq!(open_squares(&map.without(b"13").unwrap()), [true, false, true]);
    let slip = |name: &str| format!("line 1: the wall {name} is not one of the symbols \"0123\"");
    assert_eq!(map.without(b"1#").unwrap_err().to_string(), slip("'#'"));
    assert_eq!(map.without(&[1]).unwrap_err().to_string(), slip("1"));
    map[Square::new(0, 0)] = 1;
    assert_eq!(open_squares(&map.without(&[1, b'#']).unwrap()), [false, true, true]);
    assert_eq!(map.find_all(1).count(), 1);
}

#[test]
#[should_panic = "write b'1' for 1"]
fn a_rule_about_numbers_is_caught_on_a_map_of_digits() {
    map("01S", 1, 3, "01S").unwrap().board(|cell| cell != 1);
}

#[test]
#[should_panic = "write b'1' for 1"]
fn looking_for_a_number_is_caught_on_a_map_of_digits() {
    map("01", 1, 2, "01").unwrap().find_all(1).count();
}

#[test]
fn a_right_rule_about_digits_sees_only_the_maps_symbols() {
    let map = map("19", 1, 2, "0-9").unwrap();
    assert_eq!(open_squares(&map.board(|cell| cell - b'0' < 5)), [true, false]);
    assert_eq!(open_squares(&map.board(|_| true)), [true, true]);
    for level in [0, 10] {
        assert_eq!(open_squares(&map.board(|cell| cell - b'0' < level)), [level == 10; 2]);
    }
}

#[test]
fn a_precision_rounds_numbers_and_leaves_words_whole() {
    let missing = None::<f64>;
    assert_eq!(format!("{:.2} {:.1}", answer_or(missing, "impossible"), answer_or(missing, -1.0)), "impossible -1.0");
    assert_eq!(format!("{0:*>6.1}|{0:5.1}|{0:^5.0}|{0:>3}", answer_or(missing, "-1")), "****-1|-1   | -1  | -1");
}

#[test]
fn a_users_own_check_names_the_line_of_a_row() {
    let map = Scanner::new("\nab\n\ncd".as_bytes()).map(Size::new(2, 2), "a-z").unwrap();
    assert_eq!(map.error_at(Square::row_column(1, 0), "no way out").to_string(), "line 4: no way out");
}

#[test]
fn what_is_read_row_first_is_printed_row_first() {
    let mut input = Scanner::new("2 5 1 4".as_bytes());
    let size = input.rows_and_columns(1..=9).unwrap();
    let square = input.row_and_column("a square", size, Origin::One).unwrap();
    assert_eq!((size, square), (Size { width: 5, height: 2 }, Square { x: 3, y: 0 }));
    assert_eq!([size.rows_first(" "), square.row_first(Origin::One, " ")], ["2 5", "1 4"]);
}

#[test]
fn a_route_is_spelled_as_on_a_map() {
    let route = [(1, 1), (0, 1), (0, 2), (1, 2), (1, 1)].map(|(row, column)| Square::row_column(row, column));
    assert_eq!(Steps::LRUD.spell(&route, "").as_deref(), Ok("URDL"));
    let error = Steps::LRUD.spell(&[route[0], route[2]], "").unwrap_err();
    assert_eq!(error.to_string(), "the step from row 1, column 1 to row 0, column 2 (from 0) has no name");
}

#[test]
fn a_map_past_a_gibibyte_is_refused_before_it_is_read() {
    let error = Scanner::new(std::io::empty()).numbers::<u128>(Size::new(10_000, 10_000)).unwrap_err();
    assert!(error.is::<BoardError>(), "{error}");
}

#[test]
fn a_map_without_columns_reads_nothing() {
    let (size, mut input) = (Size::rows_columns(u32::MAX, 0), Scanner::new("7".as_bytes()));
    assert_eq!(input.map(size, "0-9").unwrap().size(), size);
    assert_eq!(input.map_of(size, |input| input.number("n", 0..=9)).unwrap().size(), size);
    assert_eq!(input.number("what follows", 0..=9).ok(), Some(7));
}

#[test]
fn a_dash_makes_a_range_only_between_like_symbols() {
    for (symbols, cells) in [("1-4c-e", "1234cde"), ("+-|", "+-|"), ("A-c", "-Ac"), ("9-7", "-79")] {
        let is_cell = |&byte: &u8| Scanner::new(&[byte][..]).map(Size::new(1, 1), symbols).is_ok();
        assert_eq!((0..=u8::MAX).filter(is_cell).collect_vec(), cells.as_bytes());
    }
}
