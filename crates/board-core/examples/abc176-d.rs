//! Wizard in Maze (AtCoder ABC 176 D): the fewest warps, or -1. A step to a side neighbour is free, and a warp goes
//! anywhere in the 5×5 block around.
//!
//! The input is `h w`, a start and a goal as row and column from 1, then h rows of w cells: `.` is road and `#` wall.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let [start, goal] = input.squares(size, One)?;
        let maze = input.map(size, ".#")?.without(b"#")?;
        output.answer(maze.fewest_paid(&Piece::WAZIR, &Piece::leaps_within(2), start, goal)?, -1)
    })
}
