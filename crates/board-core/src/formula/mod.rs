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

pub(crate) mod leapers;
pub(crate) mod riders;
pub(crate) mod strips;

pub use leapers::{horse, king, knight};
pub use riders::{bishop, queen, rook};

use crate::geometry::{Size, Square};

/// The gaps between two squares along the axes, the longer first.
pub(crate) fn gaps(from: Square, to: Square) -> (u32, u32) {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    (dx.max(dy), dx.min(dy))
}

#[inline]
#[track_caller]
fn check_ends(size: Size, from: Square, to: Square) {
    assert!(size.contains(from) && size.contains(to), "a formula needs both of its squares on the board");
}
