//! 马的遍历 (Luogu P1443): the knight's fewest moves to every square, or -1 where it cannot go.
//!
//! The input is `n m x y`: n rows, m columns, and the start's row and column, counted from 1.

use board_core::{write_row, Board, Origin, Outcome, Piece, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let start = input.row_and_column("the start", size, Origin::One)?;
    for row in Board::open(size).distances(&Piece::KNIGHT, &[start])?.rows() {
        write_row(output, row, "-1")?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
