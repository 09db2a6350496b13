//! Lilypad Pond (USACO February 2007 Bronze, Luogu P2385): the fewest (a, b) leaps across a pond.
//!
//! The input is `M N a b`, then M rows of N cells: 1 is a pad, 3 the start and 4 the goal. Water (0) and rock (2)
//! cannot be landed on. The statement promises a route; without one this prints -1.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let (size, a, b) = input.read()?;
        let map = input.map_of(size, |input| input.number("a cell", 0..=4))?;
        let [start, goal] = map.marks(&[3, 4])?;
        output.answer(map.without(&[0, 2])?.search(&Piece::leaper(a, b), start, goal)?, -1)
    })
}
