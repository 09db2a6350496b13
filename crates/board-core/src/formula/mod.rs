//! Closed forms for boards with nothing blocked. Each is O(1) and takes squares that are on the board.
//!
//! Each holds only on the boards that its documentation names. [`Board::fewest_moves`](crate::Board::fewest_moves)
//! picks the right one, or searches.
//!
//! ```
//! use board_core::{formula, Size, Square};
//!
//! let (a1, b2) = (Square::new(0, 0), Square::new(1, 1));
//! assert_eq!(formula::bishop(a1, b2), Some(1));
//! assert_eq!(formula::knight(Size::new(8, 8), a1, b2), 4);
//! ```

pub(crate) mod leapers;
pub(crate) mod riders;
pub(crate) mod strips;

pub use leapers::{horse, king, knight};
pub use riders::{bishop, queen, rook};

use crate::geometry::Square;

/// The gaps between two squares along the axes, the longer first.
pub(crate) fn gaps(from: Square, to: Square) -> (u32, u32) {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    (dx.max(dy), dx.min(dy))
}
