//! The fewest moves of a knight between two squares of an n×n board, or -1 if there is no route.
//!
//! From n = 5 on, the edges matter only next to a corner, so a formula answers. Smaller boards are searched.

use board_core::{formula, Board, Origin, Outcome, Piece, Scanner, Size, Writer};

const LARGEST_SIDE: u32 = 1_000_000_000;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let side = input.number("the side n", 1..=LARGEST_SIDE)?;
    let size = Size::new(side, side);
    let start = input.square("the start", size, Origin::Zero)?;
    let goal = input.square("the goal", size, Origin::Zero)?;
    let moves = match side {
        5.. => Some(formula::knight(size, start, goal)),
        _ => Board::open(size).search(&Piece::KNIGHT, start, goal)?,
    };
    writeln!(output, "{}", moves.map_or(-1, i64::from))?;
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}

#[cfg(test)]
mod tests;
