//! Knight Moves Queries (CSES 3218): the knight's fewest moves to (1, 1) on a board that has only that corner.
//!
//! The input is a count, then one square `x y` for each query, counted from 1.

use board_core::{formula, Origin, Outcome, Scanner, Size, Square, Writer};

/// The formula takes the same time on any board, and the far edges never lengthen a route to the corner.
const BOARD: Size = Size::new(u32::MAX, u32::MAX);
const CORNER: Square = Square::new(0, 0);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    for _ in 0..input.number("the number of queries", 0..=u64::MAX)? {
        let square = input.square("the square", BOARD, Origin::One)?;
        writeln!(output, "{}", formula::knight(BOARD, square, CORNER))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
