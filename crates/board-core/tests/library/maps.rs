use crate::seeded;
use board_core::{write_row, Grid, Origin, Outcome, Scanner, Size, Square, Steps};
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
        is_utf16: bool,
    ) {
        let lines = rows.iter().map(|row| String::from_utf8_lossy(row).trim_end().to_owned()).collect_vec();
        let bytes = saved(Size::rows_columns(rows.len() as u32, rows[0].len() as u32), &lines, line_end, is_utf16);
        let mut input = Scanner::new(&bytes[..]);
        let size = input.rows_and_columns(1..=99).unwrap();
        prop_assert_eq!(input.map(size, symbols).unwrap().rows().map(<[u8]>::to_vec).collect_vec(), rows);
        prop_assert_eq!(input.number("what follows", 0..=9).ok(), Some(7));
    }

    #[test]
    fn numbers_are_read_however_they_were_saved(rows in rows(any::<i8>()), line_end in line_ends(), is_utf16: bool) {
        let lines = rows.iter().map(|row| row.iter().join(" ")).collect_vec();
        let bytes = saved(Size::rows_columns(rows.len() as u32, rows[0].len() as u32), &lines, line_end, is_utf16);
        let mut input = Scanner::new(&bytes[..]);
        let size = input.rows_and_columns(1..=99).unwrap();
        let map = input.map_of(size, |input| input.number("a cell", i8::MIN..=i8::MAX)).unwrap();
        prop_assert_eq!(map.rows().map(<[i8]>::to_vec).collect_vec(), rows);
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
        ("2 3\n...\n\n...", "line 4: expected the start in the map that ends here, found none"),
        ("2 3\nS..\n\n\n.S.", "line 5: expected the start once, found it again in column 2"),
    ];
    for (text, message) in table {
        assert_eq!(start_of(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_short_or_long_row_of_numbers_gets_its_line() {
    let read =
        |text: &str| Scanner::new(text.as_bytes()).map_of(Size::rows_columns(3, 2), |input| input.number("n", 0..=9));
    for layout in ["1 2\n3 4\n5 6", "1 2 3 4 5 6", "1\n2\n3\n4\n5\n6"] {
        assert_eq!(read(layout).unwrap().rows().collect_vec(), [[1, 2], [3, 4], [5, 6]]);
    }
    let table = [
        ("1 2\n3\n5 6\n7", "line 2: expected a row of 2 cells, found 1"),
        ("1\n3 4\n5 6\n7", "line 1: expected a row of 2 cells, found 1"),
        ("1 2\n3 4 0\n5 6", "line 2: expected a row of 2 cells, found more"),
        ("1 2 0\n3 4\n5 6", "line 1: expected a row of 2 cells, found more"),
    ];
    for (text, message) in table {
        assert_eq!(read(text).unwrap_err().to_string(), message);
    }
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
    assert_eq!(error.to_string(), "the step from (1, 1) to (2, 0) has no name");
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
    for (symbols, cells) in [("1-4c-e", "1234cde"), ("+-|", "+-|"), ("A-c", "-Ac"), ("9-7", "-79"), ("é.", ".")] {
        let is_cell = |&byte: &u8| Scanner::new(&[byte][..]).map(Size::new(1, 1), symbols).is_ok();
        assert_eq!((0..=u8::MAX).filter(is_cell).collect_vec(), cells.as_bytes());
    }
}
