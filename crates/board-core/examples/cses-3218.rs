//! Knight Moves Queries (CSES 3218): the knight's fewest moves to (1, 1) on a board that has only that corner.
//!
//! The input is a count, then one square `x y` for each query, counted from 1.

use board_core::*;

/// The formula takes the same time on any board, and the far edges never lengthen a route to the corner.
const BOARD: Size = Size::new(u32::MAX, u32::MAX);

fn main() -> ExitCode {
    run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            // The board is the same either way round, so it does not matter that the row is read first.
            let [square] = input.squares(BOARD, One)?;
            output.line(formula::knight(BOARD, square, Square::new(0, 0)))?;
        }
        Ok(())
    })
}
