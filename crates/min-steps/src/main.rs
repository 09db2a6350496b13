//! 最少步数: the fewest moves of a twelve-leap horse from each of two squares to (1, 1) on a 100×100 board.
//!
//! The board is wide enough for the horse's formula, so there is nothing to search.

use board_core::{formula, Answers, Origin, Outcome, Scanner, Size, Square, Writer};

const SIZE: Size = Size::new(100, 100);
const CORNER: Square = Square::new(0, 0);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    for name in ["the first square", "the second square"] {
        let square = input.square(name, SIZE, Origin::One)?;
        output.line(formula::horse(SIZE, square, CORNER))?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}

#[cfg(test)]
mod tests;
