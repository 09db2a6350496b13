//! 马的遍历 (Luogu P1443): the knight's fewest moves to every square, or -1 where it cannot go.
//!
//! The input is `n m x y`: n rows, m columns, and the start's row and column, counted from 1.

use board_core::{Board, Origin, Outcome, Piece, Scanner, Size, Square, Writer};
use itertools::Itertools;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let rows = input.number("the number of rows", 1..=u32::MAX)?;
    let columns = input.number("the number of columns", 1..=u32::MAX)?;
    // This judge's x is the row. The knight is symmetric, so the board can lie on its side.
    let size = Size::new(rows, columns);
    let start = input.square("the start", size, Origin::One)?;

    let distances = Board::open(size).distances(&Piece::KNIGHT, &[start])?;
    for x in 0..rows {
        let mut row = (0..columns).map(|y| distances.get(Square::new(x, y)).map_or(-1, i64::from));
        writeln!(output, "{}", row.join(" "))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
