//! Chess's riders.

use super::gaps;
use crate::geometry::Square;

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

/// The bishop's fewest moves, on an open board with equal sides. On a thin board it can need more than two.
pub fn bishop(from: Square, to: Square) -> Option<u32> {
    let (long, short) = gaps(from, to);
    match long - short {
        _ if from == to => Some(0),
        0 => Some(1),
        excess if excess % 2 == 0 => Some(2),
        _ => None,
    }
}
