//! Counting Rooms (CSES 1192): the number of connected regions of floor.
//!
//! The input is `n m`, then n rows of m cells: `.` is floor and `#` is wall.

use board_core::{Outcome, Piece, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let floor = input.map(size, ".#")?.board(|cell| cell == b'.');
    writeln!(output, "{}", floor.regions(&Piece::WAZIR)?.count())?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
