//! Leapers on boards with room to turn.

use super::gaps;
use crate::geometry::{Size, Square};

/// The king's fewest moves, on any open board.
pub fn king(from: Square, to: Square) -> u32 {
    gaps(from, to).0
}

/// The knight's fewest moves, on an open board with both sides at least 5.
///
/// # Panics
/// In a debug build, on a smaller board. [`Board::fewest_moves`](crate::Board::fewest_moves) takes any.
#[track_caller]
pub fn knight(size: Size, from: Square, to: Square) -> u32 {
    debug_assert!(has_room(size), "formula::knight needs a board of at least 5x5; Board::fewest_moves takes any");
    unhindered_knight(size, from, to)
}

/// On a strip it holds for all but a few pairs of squares.
pub(super) fn unhindered_knight(size: Size, from: Square, to: Square) -> u32 {
    match gaps(from, to) {
        (1, 0) => 3,
        (2, 2) => 4,
        // Both two-move routes would leave the board.
        (1, 1) if is_corner(size, from) || is_corner(size, to) => 4,
        (long, short) => {
            // A move gains at most 2 on one axis and 3 on both together, and it always changes colour.
            let both = u64::from(long) + u64::from(short);
            let at_least = u64::from(long).div_ceil(2).max(both.div_ceil(3));
            let for_colour = (at_least + both) % 2;
            (at_least + for_colour) as u32
        }
    }
}

/// The fewest moves of [`Piece::HORSE`](crate::Piece::HORSE), on an open board with both sides at least 5.
///
/// # Panics
/// As for [`knight`].
#[track_caller]
pub fn horse(size: Size, from: Square, to: Square) -> u32 {
    debug_assert!(has_room(size), "formula::horse needs a board of at least 5x5; Board::fewest_moves takes any");
    unhindered_horse(size, from, to)
}

/// On a strip it holds for all but a few pairs of squares.
pub(super) fn unhindered_horse(size: Size, from: Square, to: Square) -> u32 {
    match gaps(from, to) {
        (1, 1) if is_corner(size, from) || is_corner(size, to) => 3,
        (1, _) | (2, 0) => 2,
        (3, 2) => 3,
        // A move gains at most 2 on the longer axis, and its leaps can make up any gap on the shorter one.
        (long, _) => long.div_ceil(2),
    }
}

fn has_room(size: Size) -> bool {
    size.width >= 5 && size.height >= 5
}

fn is_corner(size: Size, square: Square) -> bool {
    (square.x == 0 || square.x == size.width - 1) && (square.y == 0 || square.y == size.height - 1)
}
