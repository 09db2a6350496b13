//! The squares within a short leap of a piece, read all at once.

use super::set::SquareSet;
use super::shape::{Shape, Tile, TileAt};
use crate::geometry::{Offset, Square};

/// The longest near leap.
pub const REACH: u32 = 3;

const SHAPE: Shape = Shape::EIGHT_BY_EIGHT;

impl SquareSet {
    /// A bit for each of the near `leaps`, from the lowest: whether it lands inside the rectangle but not in the set.
    /// `None` from outside the rectangle, or if it is thin.
    #[inline]
    pub fn leaps_that_miss(&self, from: Square, leaps: impl DoubleEndedIterator<Item = Offset>) -> Option<u64> {
        let size = self.size();
        if Shape::is_thin(size) || !size.contains(from) {
            return None;
        }
        // Near the first row or column the window stops at the edge, and is then moved so that `from` is in its place.
        let corner = Square::new(from.x.saturating_sub(REACH), from.y.saturating_sub(REACH));
        let (columns_off, rows_off) = (REACH.saturating_sub(from.x), REACH.saturating_sub(from.y));
        let columns = SHAPE.first_columns((size.width - corner.x).min(8 - columns_off));
        let rows = SHAPE.first_rows(size.height - corner.y);
        let free = (columns & rows & !self.window(corner)) << (8 * rows_off + columns_off);
        let bit = |leap: Offset| 8 * (leap.dy + i64::from(REACH)) + leap.dx + i64::from(REACH);
        Some(leaps.rfold(0, |misses, leap| 2 * misses + (free >> bit(leap) & 1)))
    }

    /// The 8×8 squares whose first is `corner`. Past an edge it may hold anything.
    #[inline]
    fn window(&self, corner: Square) -> Tile {
        let (TileAt { column, row }, bit) = SHAPE.locate(corner);
        if self.size().width <= 8 && self.size().height <= 8 {
            return self.tile(TileAt { column: 0, row: 0 }) >> bit;
        }
        let (columns, rows) = (corner.x % 8, corner.y % 8);
        let from_left = SHAPE.first_columns(8 - columns);
        let side_by_side = |row: u32| {
            let (left, right) = (self.tile(TileAt { column, row }), self.tile(TileAt { column: column + 1, row }));
            left >> columns & from_left | right << (8 - columns) & !from_left
        };
        // Two shifts, as one of 64 would overflow.
        side_by_side(row) >> (8 * rows) | side_by_side(row + 1) << 8 << (56 - 8 * rows)
    }
}
