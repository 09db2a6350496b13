//! 我是最快的马 (OpenJudge 7206): the shortest route of xiangqi's horse if there is just one, or else how many there are.
//!
//! The input is a start, a goal, a count, and that many other pieces, each as row and column from 0 to 10.

use board_core::{Board, Origin, Outcome, Piece, Scanner, Search, Size, Writer};
use itertools::Itertools;

const SIZE: Size = Size::new(11, 11);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let start = input.row_and_column("the start", SIZE, Origin::Zero)?;
    let goal = input.row_and_column("the goal", SIZE, Origin::Zero)?;
    let mut board = Board::open(SIZE);
    for _ in 0..input.number("the number of other pieces", 0..=u64::MAX)? {
        board.block(input.row_and_column("a piece", SIZE, Origin::Zero)?)?;
    }

    let mut horse = Search::new(SIZE, |at, next| {
        for to in board.destinations(&Piece::XIANGQI_HORSE, at) {
            next.step(to);
        }
    });
    let routes = horse.count([start], |at| at == goal)?.map_or(0, |(_, routes)| routes);
    match horse.route([start], |at| at == goal)? {
        Some((_, route)) if routes == 1 => {
            writeln!(output, "({})", route.iter().map(|at| at.row_first(Origin::Zero, ",")).join(")-("))?;
        }
        _ => writeln!(output, "{routes}")?,
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}
