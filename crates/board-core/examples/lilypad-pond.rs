//! Lilypad Pond (USACO February 2007 Bronze, Luogu P2385): the fewest (a, b) leaps across a pond.
//!
//! The input is `M N a b`, then M rows of N cells: 1 is a pad, 3 the start and 4 the goal. Water (0) and rock (2)
//! cannot be landed on. The statement promises a route; without one this prints -1.

use board_core::{answer_or, Outcome, Piece, Scanner, Writer};

const WATER: u8 = 0;
const ROCK: u8 = 2;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let cow = Piece::leaper(input.number("the leap's a", 0..=u32::MAX)?, input.number("the leap's b", 0..=u32::MAX)?);
    let map = input.map_of(size, |input| input.number("a cell", 0..=4))?;
    let (start, goal) = (map.only("the start 3", 3)?, map.only("the goal 4", 4)?);

    let pond = map.board(|cell| cell != WATER && cell != ROCK);
    writeln!(output, "{}", answer_or(pond.search(&cow, start, goal)?, -1))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
