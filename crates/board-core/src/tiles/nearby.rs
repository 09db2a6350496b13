//! The squares within a short leap of a piece, read all at once.

use super::set::SquareSet;
use super::shape::{transpose, Shape};
use super::tile::Tile;
use crate::geometry::Square;
use crate::piece::near::NearLeaps;

const REACH: u32 = NearLeaps::REACH;

impl SquareSet {
    /// Those of `leaps` that land inside the rectangle but not in the set. `None` from outside it, or if it is thin.
    #[inline]
    pub fn leaps_that_miss(&self, NearLeaps(leaps): NearLeaps, from: Square) -> Option<NearLeaps> {
        let (size, shape) = (self.size(), Shape::EIGHT_BY_EIGHT);
        if Shape::is_thin(size) || !size.contains(from) {
            return None;
        }
        // Near the first row or column the window stops at the edge, and is then moved so that `from` is in its place.
        let corner = Square::new(from.x.saturating_sub(REACH), from.y.saturating_sub(REACH));
        let (columns_off, rows_off) = (REACH.saturating_sub(from.x), REACH.saturating_sub(from.y));
        let Tile(columns) = shape.first_columns((size.width - corner.x).min(8 - columns_off));
        let Tile(rows) = shape.first_rows(size.height - corner.y);
        let is_one_tile = size.width <= 8 && size.height <= 8;
        let members = if is_one_tile { self.bits_from(corner) } else { self.window(corner) };
        let free = columns & rows & !members;
        Some(NearLeaps(leaps & transpose(free << (8 * rows_off + columns_off))))
    }
}
