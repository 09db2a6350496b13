//! Silver Lilypad Pond (USACO February 2007 Silver): the fewest new pads that let a knight cross, the fewest leaps with
//! that many, and the number of such routes. Without a route it prints only -1.
//!
//! The input is `m n`, then m rows of n cells: 0 is water, 1 a pad, 2 rock, 3 the start and 4 the goal.

use board_core::{Outcome, Piece, Scanner, Search, Writer};

const WATER: u8 = 0;
const ROCK: u8 = 2;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let size = input.rows_and_columns(1..=u32::MAX)?;
    let map = input.map_of(size, |input| input.number("a cell", 0..=4))?;
    let (start, goal) = (map.only("the start 3", 3)?, map.only("the goal 4", 4)?);

    let pond = map.board(|cell| cell != ROCK);
    let mut crossing = Search::new(size, |at, next| {
        for to in pond.destinations(&Piece::KNIGHT, at) {
            let new_pads = u32::from(map[to] == WATER);
            next.pay(to, (new_pads, 1));
        }
    });
    match crossing.count([start], |at| at == goal)? {
        Some(((pads, leaps), routes)) => writeln!(output, "{pads}\n{leaps}\n{routes}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
