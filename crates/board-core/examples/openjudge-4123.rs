//! 马走日 (OpenJudge 4123): the number of knight's tours from a square. It backtracks, blocking the squares behind it.
//!
//! The input is a count, then for each case `n m` and the start as row and column from 0.

use board_core::*;

fn tours(board: &mut Board, at: Square, squares_left: u64) -> Result<u64, BoardError> {
    if squares_left == 0 {
        return Ok(1);
    }
    let mut count = 0;
    board.block(at)?;
    for &to in &board.neighbours(at, Offset::new(1, 2)) {
        count += tours(board, to, squares_left - 1)?;
    }
    board.unblock(at)?;
    Ok(count)
}

fn main() -> ExitCode {
    run(|input, output| {
        for _ in 0..input.read::<u64>()? {
            let size = input.rows_and_columns(1..=9)?;
            let [start] = input.squares(size, Zero)?;
            output.line(tours(&mut Board::open(size), start, size.area() - 1)?)?;
        }
        Ok(())
    })
}
