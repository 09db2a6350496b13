//! Bishop 2 (AtCoder ABC 246 E): the bishop's fewest moves among pawns, or -1.
//!
//! The input is `n`, a start and a goal as row and column from 1, then n rows of n cells: `.` is free and `#` a pawn.

use board_core::*;

fn main() -> ExitCode {
    run(|input, output| {
        let side = input.read()?;
        let size = Size::new(side, side);
        let [start, goal] = input.squares(size, One)?;
        let board = input.map(size, ".#")?.without(b"#")?;
        output.answer(board.search(&Piece::BISHOP, start, goal)?, -1)
    })
}
