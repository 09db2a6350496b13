//! Wizard in Maze (AtCoder ABC 176 D): the fewest warps, or -1. A step to a side neighbour is free, and a warp goes
//! anywhere in the 5×5 block around.
//!
//! The input is `h w`, a start and a goal as row and column from 1, then h rows of w cells: `.` is road and `#` wall.

use board_core::{answer_or, Move, Origin, Outcome, Piece, Scanner, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let start = input.row_and_column("the start", size, Origin::One)?;
    let goal = input.row_and_column("the goal", size, Origin::One)?;
    let maze = input.map(size, ".#")?.board(|cell| cell == b'.');

    let warp = Piece::new((-2..=2).flat_map(|dx| (-2..=2).map(move |dy| Move::leap(dx, dy))));
    writeln!(output, "{}", answer_or(maze.fewest_paid(&Piece::WAZIR, &warp, start, goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
