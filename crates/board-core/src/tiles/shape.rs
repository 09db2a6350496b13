//! How a board is cut into tiles.

use crate::geometry::{Size, Square};

/// Some of the 64 squares of one tile, a bit for each. Its [`Shape`] says which bit is which square.
pub type Tile = u64;

/// The sides of a tile. Its squares are its bits, row by row from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// A tile is 2 to this power wide, and as high as makes 64 squares.
    width_power: u32,
}

/// A tile's place on the board, counted in tiles.
#[derive(Clone, Copy)]
pub struct TileAt {
    pub column: u32,
    pub row: u32,
}

impl Shape {
    pub const EIGHT_BY_EIGHT: Self = Self { width_power: 3 };
    /// 64 squares side by side.
    pub const ROW: Self = Self { width_power: 6 };

    /// 8×8, unless the board is so thin that half of each tile would hang over its edge.
    pub fn fitting(size: Size) -> Self {
        match (size.width, size.height) {
            (_, 0..=4) => Self { width_power: 6 - size.height.next_power_of_two().ilog2() },
            (0..=4, _) => Self { width_power: size.width.next_power_of_two().ilog2() },
            _ => Self::EIGHT_BY_EIGHT,
        }
    }

    /// Whether 8×8 tiles do not [fit](Self::fitting) a board.
    pub fn is_thin(size: Size) -> bool {
        size.width <= 4 || size.height <= 4
    }

    pub fn width(self) -> u32 {
        1 << self.width_power
    }

    pub fn height(self) -> u32 {
        64 >> self.width_power
    }

    /// How many tiles cover the width of `size`, and how many its height.
    pub fn covering(self, size: Size) -> Size {
        Size::new(size.width.div_ceil(self.width()), size.height.div_ceil(self.height()))
    }

    /// The tile that holds `square`, and which of its bits the square is. The tile's own row is shifted past 64.
    pub fn locate(self, Square { x, y }: Square) -> (TileAt, u32) {
        let tile = TileAt { column: x >> self.width_power, row: y >> (6 - self.width_power) };
        let bit = (y << self.width_power) % 64 + (x & (self.width() - 1));
        (tile, bit)
    }

    /// The square that is `bit` of `tile`.
    pub fn square(self, tile: TileAt, bit: u32) -> Square {
        let (column, row) = (bit & (self.width() - 1), bit >> self.width_power);
        Square::new(tile.column * self.width() + column, tile.row * self.height() + row)
    }

    /// The first `count` columns of a tile, or all if it has fewer.
    #[inline]
    pub fn first_columns(self, count: u32) -> Tile {
        let first_column = u64::MAX / lowest_bits(self.width());
        first_column * lowest_bits(count.min(self.width()))
    }

    /// The first `count` rows of a tile, or all if it has fewer.
    #[inline]
    pub fn first_rows(self, count: u32) -> Tile {
        lowest_bits(count.min(self.height()) * self.width())
    }
}

#[inline]
pub fn lowest_bits(count: u32) -> u64 {
    1u64.checked_shl(count).map_or(u64::MAX, |next_bit| next_bit - 1)
}

/// The numbers of the bits that are set, from the lowest.
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
