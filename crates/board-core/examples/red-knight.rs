//! Red Knight's Shortest Path (HackerRank): the shortest route that comes first in the order of `LEAPS`.
//!
//! The input is `n`, then a start and a goal as row and column from 0.

use board_core::{Board, Origin, Outcome, Scanner, Size, Steps, Writer};

const LEAPS: Steps =
    Steps::rows_columns(&[("UL", -2, -1), ("UR", -2, 1), ("R", 0, 2), ("LR", 2, 1), ("LL", 2, -1), ("L", 0, -2)]);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let side = input.number("the side n", 1..=u32::MAX)?;
    let size = Size::new(side, side);
    let start = input.row_and_column("the start", size, Origin::Zero)?;
    let goal = input.row_and_column("the goal", size, Origin::Zero)?;
    match Board::open(size).first_route(LEAPS.moves(), start, goal)? {
        Some(route) => writeln!(output, "{}\n{}", route.len() - 1, LEAPS.spell(&route, " ")?)?,
        None => writeln!(output, "Impossible")?,
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
