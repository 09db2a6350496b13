//! Where the squares of an 8×8 tile land after the short leaps of a symmetric piece.

use super::shape::Shape;
use super::tile::Tile;
use crate::geometry::Offset;

/// A tile and the eight around it, row by row.
pub(crate) type Around = [[Tile; 3]; 3];

impl Tile {
    /// Where these squares land after the leaps (±dx, ±dy), for each offset of `quadrant`. Its parts are from 0 to 7.
    #[inline(always)]
    pub fn spread(self, quadrant: &[Offset]) -> Around {
        let mut around = Around::default();
        for &Offset { dx, dy } in quadrant {
            for (column, landing) in self.sideways(dx as u32).iter().enumerate() {
                let [above, level, below] = landing.up_and_down(dy as u32);
                around[0][column] |= above;
                around[1][column] |= level;
                around[2][column] |= below;
            }
        }
        around
    }

    /// These squares, and all that such leaps lead to without leaving `room`.
    #[inline(always)]
    pub fn filled(mut self, quadrant: &[Offset], room: Self) -> Self {
        let grow = |tile: Self| tile | tile.spread(quadrant)[1][1] & room;
        // Three leaps between tests, as the last test is nearly always mispredicted.
        while grow(self) != self {
            self = grow(grow(grow(self)));
        }
        self
    }

    /// What leaps of `columns` to either side put in the tile to the left, in this one, and in the one to the right.
    #[inline(always)]
    fn sideways(self, columns: u32) -> [Self; 3] {
        let leaving_left = self & Shape::EIGHT_BY_EIGHT.first_columns(columns);
        let leaving_right = self & !Shape::EIGHT_BY_EIGHT.first_columns(8 - columns);
        let staying = (self.0 ^ leaving_left.0) >> columns | (self.0 ^ leaving_right.0) << columns;
        [Self(leaving_left.0 << (8 - columns)), Self(staying), Self(leaving_right.0 >> (8 - columns))]
    }

    /// What leaps of `rows` up and down put in the tile above, in this one, and in the one below.
    #[inline(always)]
    fn up_and_down(self, rows: u32) -> [Self; 3] {
        let (Self(bits), shift) = (self, 8 * rows);
        // Leaving the tile takes two shifts, as one of 64 would overflow.
        [Self(bits << 8 << (56 - shift)), Self(bits << shift | bits >> shift), Self(bits >> 8 >> (56 - shift))]
    }
}
