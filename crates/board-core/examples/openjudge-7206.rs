//! 我是最快的马 (OpenJudge 7206): the shortest route of xiangqi's horse if there is just one, or else how many there are.
//!
//! The input is a start, a goal, a count, and that many other pieces, each as row and column from 0 to 10.

use board_core::*;
use itertools::Itertools;

const SIZE: Size = Size::new(11, 11);

fn main() -> ExitCode {
    run(|input, output| {
        let [start, goal] = input.squares(SIZE, Zero)?;
        let mut board = Board::open(SIZE);
        for _ in 0..input.read::<u64>()? {
            let [piece] = input.squares(SIZE, Zero)?;
            board.block(piece)?;
        }

        let mut horse = Search::new(SIZE, |at, next| next.steps(board.destinations(&Piece::XIANGQI_HORSE, at)));
        let routes = horse.count([start], |at| at == goal)?.map_or(0, |(_, routes)| routes);
        match horse.route([start], |at| at == goal)? {
            Some((_, route)) if routes == 1 => {
                output.line(route.iter().map(|at| format!("({},{})", at.y, at.x)).join("-"))
            }
            _ => output.line(routes),
        }
    })
}
