//! Least effort: of the routes from corner to corner, the one whose largest change of height in a step is least.
//!
//! The input is `rows columns`, then the rows of heights. The answer is that change.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let heights: Map<u32> = input.numbers(size)?;
        let mut hike = Search::new(size, |at, next| {
            for to in size.beside(at) {
                next.pay(to, Largest(heights[at].abs_diff(heights[to])));
            }
        });
        output.answer(hike.cost([Square::new(0, 0)], |at| at == size.last_square())?, -1)
    })
}
