//! Least effort: of the routes from corner to corner, the one whose largest change of height in a step is least.
//!
//! The input is `rows columns`, then the rows of heights. The answer is that change.

use board_core::{Largest, Outcome, Scanner, Search, Square, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let heights = input.map_of(size, |input| input.number("a height", 0..=u32::MAX))?;

    let mut hike = Search::new(size, |at, next| {
        for to in size.beside(at) {
            next.pay(to, Largest(heights[at].abs_diff(heights[to])));
        }
    });
    let effort = hike.cost([Square::new(0, 0)], |at| at == size.last_square())?;
    writeln!(output, "{}", effort.expect("no square is blocked"))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
