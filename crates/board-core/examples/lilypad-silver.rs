//! Silver Lilypad Pond (USACO February 2007 Silver): the fewest new pads that let a knight cross, the fewest leaps with
//! that many, and the number of such routes. Without a route it prints only -1.
//!
//! The input is `m n`, then m rows of n cells: 0 is water, 1 a pad, 2 rock, 3 the start and 4 the goal.

use board_core::*;

const WATER: u32 = 0;
const ROCK: u32 = 2;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let map = input.numbers(size)?;
        let [start, goal] = map.marks(&[3, 4])?;
        let pond = map.without(&[ROCK])?;
        let mut crossing = Search::new(size, |at, next| {
            for to in pond.destinations(&Piece::KNIGHT, at) {
                let new_pads = u32::from(map[to] == WATER);
                next.pay(to, (new_pads, 1));
            }
        });
        let Some(((pads, leaps), routes)) = crossing.count([start], |at| at == goal)? else {
            return output.line(-1);
        };
        output.line(format!("{pads}\n{leaps}\n{routes}"))
    })
}
