//! Reading and writing.

use board_core::generator::Picker;
use board_core::{
    answer_or, checker, write_row, BoardError, Grid, InputError, Map, Origin, Outcome, Scanner, Size, Square,
};
use std::process::ExitCode;

type Check = fn(&mut Scanner, &mut Scanner, &mut Scanner) -> Outcome;

pub fn check() -> Outcome {
    let _: fn(Check) -> ExitCode = checker::run;
    let _: fn(&mut Picker, Size, &str, &str) -> Result<Grid<u8>, BoardError> = Picker::map;

    let mut input = Scanner::new("1 2\n1 2\nab\n3 4\na title\n".as_bytes());
    let size = input.rows_and_columns(1..=9)?;
    let second: Square = input.row_and_column("a square", size, Origin::One)?;
    let mut letters: Map<u8> = input.map(size, "a-z")?;
    letters[second] = b'c';
    assert!(letters.only("a c", b'c')? == second && letters.board(|cell| cell == b'a').is_open(Square::new(0, 0)));
    let error: InputError = letters.error_at(second, "odd");
    assert!(error.to_string() == "line 3: odd");
    let numbers: Grid<i8> = input.map_of(size, |input| input.number("a height", -9..=9))?.into_grid();
    assert!(numbers[second] == 4 && input.line("a title")? == "a title");
    assert!(input.error("late").to_string() == "line 5: late");

    let mut row = Vec::new();
    write_row(&mut row, [Some(-1), None, Some(20)], "x")?;
    assert!(row == b"-1 x 20\n" && answer_or(None::<u8>, "NO").to_string() == "NO");
    Ok(())
}
