//! Peak heap use in bytes a square, the board included.
//!
//! It is apart from `compare` because counting allocations would distort the timings there.

use board_core::{Board, BoardError, Piece, Size, Square};
use itertools::Itertools;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const CORNER: Square = Square::new(0, 0);

fn bytes_per_square<T>(size: Size, question: impl Fn(&Board) -> Result<T, BoardError>) -> Result<f64, BoardError> {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    // One blocked square is enough to make the board take its storage.
    let mut board = Board::open(size);
    board.block(Square::new(size.width / 2, size.height / 2))?;
    question(&board)?;
    Ok((HEAP.peak_usage() - before) as f64 / size.area() as f64)
}

fn main() -> Result<(), BoardError> {
    println!("\n| Board | One distance: knight | (4, 11) leaper | queen | A table: knight | (4, 11) leaper | queen |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for size in [Size::new(3000, 3000), Size::new(10_000_000, 1), Size::new(2_000_000, 5)] {
        let far_corner = Square::new(size.width - 1, size.height - 1);
        let pieces = [Piece::KNIGHT, Piece::leaper(4, 11), Piece::QUEEN];
        let distance = |piece| bytes_per_square(size, |board| board.search(piece, CORNER, far_corner));
        let table = |piece| bytes_per_square(size, |board| board.distances(piece, CORNER));
        let bytes: Vec<f64> = pieces.iter().map(distance).chain(pieces.iter().map(table)).try_collect()?;
        println!("| {}×{} | {:.1} |", size.width, size.height, bytes.iter().format(" | "));
    }
    Ok(())
}
