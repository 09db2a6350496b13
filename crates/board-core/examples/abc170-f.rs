//! Pond Skater (AtCoder ABC 170 F): the fewest moves of a rook that goes up to k squares, or -1.
//!
//! The input is `h w k`, a start and a goal as row and column from 1, then h rows of w cells: `.` is water and `@` a leaf.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (size, reach) = input.read()?;
        let [start, goal] = input.squares(size, One)?;
        let pond = input.map(size, ".@")?.without(b"@")?;
        output.answer(pond.search(&Piece::ROOK.up_to(reach), start, goal)?, -1)
    })
}
