//! Knight Moves (POJ 1915, LibreOJ 10028): the knight's fewest moves on an n×n board, for many cases.
//!
//! The input is a count, then for each case `n`, a start `x y` and a goal `x y`, counted from 0. Some judges' data has
//! a coordinate equal to n, so the board is widened to hold both squares. Without a route this prints -1.

use board_core::{Board, Origin, Outcome, Piece, Scanner, Size, Writer};

const WIDEST: Size = Size::new(u32::MAX, u32::MAX);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    for _ in 0..input.number("the number of cases", 0..=u64::MAX)? {
        let stated_side = input.number("the side n", 1..=WIDEST.width)?;
        let start = input.square("the start", WIDEST, Origin::Zero)?;
        let goal = input.square("the goal", WIDEST, Origin::Zero)?;
        let side = stated_side.max(start.x.max(start.y).max(goal.x).max(goal.y) + 1);
        let moves = Board::open(Size::new(side, side)).fewest_moves(&Piece::KNIGHT, start, goal)?;
        writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
