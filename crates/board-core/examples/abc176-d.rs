//! Wizard in Maze (AtCoder ABC 176 D): the fewest warps, or -1. A step to a side neighbour is free, and a warp goes
//! anywhere in the 5×5 block around.
//!
//! The input is `h w`, a start and a goal as row and column from 1, then h rows of w cells: `.` is road and `#` wall.

use board_core::{answer_or, Move, Origin, Outcome, Piece, Scanner, Search, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let start = input.row_and_column("the start", size, Origin::One)?;
    let goal = input.row_and_column("the goal", size, Origin::One)?;
    let maze = input.map(size, ".#")?.board(|cell| cell == b'.');

    let wizard = Piece::new((-2..=2).flat_map(|dx| (-2..=2).map(move |dy| Move::leap(dx, dy))));
    let mut warps = Search::new(size, |at, next| {
        for to in maze.destinations(&wizard, at) {
            let is_warp = at.x.abs_diff(to.x) + at.y.abs_diff(to.y) > 1;
            next.pay(to, is_warp);
        }
    });
    writeln!(output, "{}", answer_or(warps.cost([start], |at| at == goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
