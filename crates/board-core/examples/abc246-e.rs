//! Bishop 2 (AtCoder ABC 246 E): the bishop's fewest moves among pawns, or -1.
//!
//! The input is `n`, a start and a goal as row and column from 1, then n rows of n cells: `.` is free and `#` a pawn.

use board_core::{answer_or, Origin, Outcome, Piece, Scanner, Size, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let side = input.number("the side n", 1..=u32::MAX)?;
    let size = Size::new(side, side);
    let start = input.row_and_column("the start", size, Origin::One)?;
    let goal = input.row_and_column("the goal", size, Origin::One)?;
    let board = input.map(size, ".#")?.board(|cell| cell == b'.');
    writeln!(output, "{}", answer_or(board.search(&Piece::BISHOP, start, goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
