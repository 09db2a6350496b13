//! Knight Moves (POJ 1915, LibreOJ 10028): the knight's fewest moves on an n×n board, for many cases.
//!
//! The input is a count, then for each case `n`, a start `x y` and a goal `x y`, counted from 0. Some judges' data has
//! a coordinate equal to n, so the board is widened to hold both squares. Without a route this prints -1.

use board_core::*;

const WIDEST: Size = Size::new(u32::MAX, u32::MAX);

fn main() -> ExitCode {
    run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            let stated_side: u32 = input.read()?;
            // The board is the same either way round, so it does not matter that the row is read first.
            let [start, goal] = input.squares(WIDEST, Zero)?;
            let side = stated_side.max(start.x.max(start.y).max(goal.x).max(goal.y) + 1);
            output.answer(Board::open(Size::new(side, side)).fewest_moves(&Piece::KNIGHT, start, goal)?, -1)?;
        }
        Ok(())
    })
}
