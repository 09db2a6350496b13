//! 最少步数: the fewest moves of a twelve-leap horse from each of two squares to (1, 1) on a 100×100 board.
//!
//! Every leap can be taken backwards, so one search from (1, 1) answers both squares.

use board_core::{Board, Origin, Outcome, Piece, Scanner, Size, Square, Writer};

const SIZE: Size = Size::new(100, 100);
const CORNER: Square = Square::new(0, 0);

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    let distances = Board::open(SIZE).distances(&Piece::HORSE, &[CORNER])?;
    for name in ["the first square", "the second square"] {
        let square = input.square(name, SIZE, Origin::One)?;
        let moves = distances.get(square).expect("the horse reaches every square of this board");
        writeln!(output, "{moves}")?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}

#[cfg(test)]
mod tests;
