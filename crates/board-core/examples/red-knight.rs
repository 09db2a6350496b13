//! Red Knight's Shortest Path (HackerRank): the shortest route that comes first in the order of `LEAPS`.
//!
//! The input is `n`, then a start and a goal as row and column from 0.

use board_core::*;

const LEAPS: Steps =
    Steps::rows_columns(&[("UL", -2, -1), ("UR", -2, 1), ("R", 0, 2), ("LR", 2, 1), ("LL", 2, -1), ("L", 0, -2)]);

fn main() -> ExitCode {
    run(|input, output| {
        let side = input.read()?;
        let size = Size::new(side, side);
        let [start, goal] = input.squares(size, Zero)?;
        let Some(route) = Board::open(size).first_route(LEAPS.moves(), start, goal)? else {
            return output.line("Impossible");
        };
        output.line(route.len() - 1)?;
        output.line(LEAPS.spell(&route, " ")?)
    })
}
