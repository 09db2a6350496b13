//! 马的遍历 (Luogu P1443): the knight's fewest moves to every square, or -1 where it cannot go.
//!
//! The input is `n m x y`: n rows, m columns, and the start's row and column, counted from 1.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let size = input.read()?;
        let [start] = input.squares(size, One)?;
        for row in Board::open(size).distances(&Piece::KNIGHT, start)?.rows() {
            write_row(output, row, "-1")?;
        }
        Ok(())
    })
}
