//! Chess's riders.

use super::strips::Strip;
use super::{check_ends, gaps};
use crate::geometry::{Size, Square};

/// The queen's fewest moves, on any open board.
pub fn queen(from: Square, to: Square) -> u32 {
    let (long, short) = gaps(from, to);
    if long == short && long > 0 {
        return 1;
    }
    rook(from, to)
}

/// The rook's fewest moves, on any open board.
pub fn rook(from: Square, to: Square) -> u32 {
    u32::from(from.x != to.x) + u32::from(from.y != to.y)
}

/// The bishop's fewest moves, on any open board. On a thin one it can need far more than two.
///
/// # Panics
/// If a square is off the board.
#[track_caller]
pub fn bishop(size: Size, from: Square, to: Square) -> Option<u32> {
    check_ends(size, from, to);
    Strip::new(size, from, to).bishop()
}
