//! Closed forms for boards with nothing blocked. Each is O(1).
//!
//! Those whose answer depends on the board take its size, and panic where they do not hold.
//! [`Board::fewest_moves`](crate::Board::fewest_moves) takes any board: it picks a formula, or searches.
//!
//! ```
//! use board_core::{formula, Size, Square};
//!
//! let (a1, b2) = (Square::new(0, 0), Square::new(1, 1));
//! assert_eq!(formula::bishop(Size::new(8, 2), a1, Square::new(7, 1)), Some(7));
//! assert_eq!(formula::knight(Size::new(8, 8), a1, b2), 4);
//! ```

pub(crate) mod strips;

use crate::geometry::{Size, Square};
use strips::Strip;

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
fn unhindered_knight(size: Size, from: Square, to: Square) -> u32 {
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
fn unhindered_horse(size: Size, from: Square, to: Square) -> u32 {
    match gaps(from, to) {
        (1, 1) if is_corner(size, from) || is_corner(size, to) => 3,
        (1, _) | (2, 0) => 2,
        (3, 2) => 3,
        // A move gains at most 2 on the longer axis, and its leaps can make up any gap on the shorter one.
        (long, _) => long.div_ceil(2),
    }
}

#[track_caller]
fn check_room(size: Size, from: Square, to: Square) {
    assert!(size.width >= 5 && size.height >= 5, "this formula needs a board of at least 5x5; use Board::fewest_moves");
    check_ends(size, from, to);
}

fn is_corner(size: Size, square: Square) -> bool {
    (square.x == 0 || square.x == size.width - 1) && (square.y == 0 || square.y == size.height - 1)
}

/// The gaps between two squares along the axes, the longer first.
pub(crate) fn gaps(from: Square, to: Square) -> (u32, u32) {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    (dx.max(dy), dx.min(dy))
}

#[track_caller]
fn check_ends(size: Size, from: Square, to: Square) {
    assert!(size.contains(from) && size.contains(to), "a formula needs both of its squares on the board");
}
