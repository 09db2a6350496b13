//! Leapers on boards with room to turn.

use super::{check_ends, gaps};
use crate::geometry::{Size, Square};

/// The king's fewest moves, on any open board.
pub fn king(from: Square, to: Square) -> u32 {
    gaps(from, to).0
}

/// The knight's fewest moves, on an open board with both sides at least 5.
///
/// # Panics
/// On a smaller board, or if a square is off it. [`Board::fewest_moves`](crate::Board::fewest_moves) takes any.
#[inline]
#[track_caller]
pub fn knight(size: Size, from: Square, to: Square) -> u32 {
    check_room(size, from, to);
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
#[inline]
#[track_caller]
pub fn horse(size: Size, from: Square, to: Square) -> u32 {
    check_room(size, from, to);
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

#[inline]
#[track_caller]
fn check_room(size: Size, from: Square, to: Square) {
    assert!(size.width >= 5 && size.height >= 5, "this formula needs a board of at least 5x5; use Board::fewest_moves");
    check_ends(size, from, to);
}

fn is_corner(size: Size, square: Square) -> bool {
    (square.x == 0 || square.x == size.width - 1) && (square.y == 0 || square.y == size.height - 1)
}
