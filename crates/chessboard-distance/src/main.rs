//! 棋盘上的距离: the fewest moves of the king, queen, rook and bishop on an empty chessboard.
//!
//! Each piece has a formula, so every pair is answered as it is read.

use board_core::formula::{bishop, king, queen, rook};
use board_core::{Answers, Outcome, Scanner, Size, Writer};

fn solve(input: &mut Scanner, output: &mut Writer) -> Outcome {
    for _ in 0..input.number("the number of pairs", 0..=u64::MAX)? {
        let from = input.chess_square("the start")?;
        let to = input.chess_square("the goal")?;
        write!(output, "{} {} {} ", king(from, to), queen(from, to), rook(from, to))?;
        output.answer(bishop(Size::new(8, 8), from, to), "Inf")?;
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    board_core::run(solve)
}

#[cfg(test)]
mod tests;
