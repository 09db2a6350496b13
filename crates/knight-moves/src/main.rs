//! The fewest moves of a knight between two squares of an n×n board, or -1 if there is no route.
//!
//! From n = 5 on, the edges matter only next to a corner, so a formula answers. Smaller boards are searched.

use board_core::{formula, Answers, Grid, Origin, Outcome, Piece, Queue, Scanner, Size, Square, Writer};

const LARGEST_SIDE: u32 = 1_000_000_000;

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let side = input.number("the side n", 1..=LARGEST_SIDE)?;
    let size = Size::new(side, side);
    let start = input.square("the start", size, Origin::Zero)?;
    let goal = input.square("the goal", size, Origin::Zero)?;
    let moves = match side {
        5.. => Some(formula::knight(size, start, goal)),
        _ => search(size, start, goal)?,
    };
    output.answer(moves, -1)
}

fn search(size: Size, start: Square, goal: Square) -> Outcome<Option<u32>> {
    let mut seen = Grid::filled(size, false)?;
    seen[start] = true;
    let mut queue = Queue::new([start]);
    while let Some((square, moves)) = queue.pop() {
        if square == goal {
            return Ok(Some(moves));
        }
        for next in Piece::KNIGHT.moves().iter().filter_map(|leap| size.step(square, leap.offset)) {
            if !seen[next] {
                seen[next] = true;
                queue.push(next);
            }
        }
    }
    Ok(None)
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}

#[cfg(test)]
mod tests;
