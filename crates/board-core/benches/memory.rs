//! Peak heap use of one distance, the board included.
//!
//! It is apart from `compare` because counting allocations would distort the timings there.

use board_core::{Board, BoardError, Piece, Size, Square};
use itertools::Itertools;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn bytes_per_square(piece: &Piece, side: u32) -> Result<f64, BoardError> {
    let (size, start, goal) = (Size::new(side, side), Square::new(0, 0), Square::new(side - 1, side - 1));
    let mut random = fastrand::Rng::with_seed(2007);
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let is_open = |at: Square| Ok(random.u8(..5) > 0 || !(16..2 * side - 17).contains(&(at.x + at.y)));
    let moves = Board::try_from_fn(size, is_open)?.fewest_moves(piece, start, goal)?;
    assert!(moves.is_some(), "the search should cross the whole board");
    Ok((HEAP.peak_usage() - before) as f64 / size.area() as f64)
}

fn main() -> Result<(), BoardError> {
    println!("\n| Side | Bytes a square: knight | (4, 11) leaper | queen |\n|--:|--:|--:|--:|");
    for side in [300, 3000] {
        let pieces = [Piece::KNIGHT, Piece::leaper(4, 11), Piece::QUEEN];
        let bytes: Vec<f64> = pieces.iter().map(|piece| bytes_per_square(piece, side)).try_collect()?;
        println!("| {side} | {:.2} |", bytes.iter().format(" | "));
    }
    Ok(())
}
