//! How a board is cut into tiles.

use super::tile::Tile;
use crate::geometry::{Size, Square};

/// The sides of a tile. Its squares are its bits, row by row from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// A tile is 2 to this power wide, and as high as makes 64 squares.
    width_power: u32,
}

/// A tile's place on the board, counted in tiles.
#[derive(Clone, Copy)]
pub(crate) struct TileAt {
    pub column: u32,
    pub row: u32,
}

impl Shape {
    pub const EIGHT_BY_EIGHT: Self = Self { width_power: 3 };
    /// 64 squares side by side.
    pub const ROW: Self = Self { width_power: 6 };

    /// 8×8, unless the board is so thin that half of each tile would hang over its edge.
    #[inline]
    pub fn fitting(size: Size) -> Self {
        match (size.width, size.height) {
            (_, 0..=4) => Self { width_power: 6 - size.height.next_power_of_two().ilog2() },
            (0..=4, _) => Self { width_power: size.width.next_power_of_two().ilog2() },
            _ => Self::EIGHT_BY_EIGHT,
        }
    }

    /// Whether 8×8 tiles do not [fit](Self::fitting) a board.
    #[inline]
    pub fn is_thin(size: Size) -> bool {
        Self::fitting(size) != Self::EIGHT_BY_EIGHT
    }

    #[inline]
    pub fn width(self) -> u32 {
        1 << self.width_power
    }

    #[inline]
    pub fn height(self) -> u32 {
        64 >> self.width_power
    }

    /// How many tiles cover the width of `size`, and how many its height.
    pub fn covering(self, size: Size) -> Size {
        Size::new(size.width.div_ceil(self.width()), size.height.div_ceil(self.height()))
    }

    /// The tile that holds `square`, and which of its bits the square is.
    #[inline]
    pub fn locate(self, Square { x, y }: Square) -> (TileAt, u32) {
        let tile = TileAt { column: x >> self.width_power, row: y >> (6 - self.width_power) };
        // What belongs to the tile's row is shifted past 64.
        let bit = (y << self.width_power) % 64 + (x & (self.width() - 1));
        (tile, bit)
    }

    /// The square that is `bit` of `tile`.
    #[inline]
    pub fn square(self, tile: TileAt, bit: u32) -> Square {
        let (column, row) = (bit & (self.width() - 1), bit >> self.width_power);
        Square::new(tile.column * self.width() + column, tile.row * self.height() + row)
    }

    /// The first `count` columns of a tile, or all if it has fewer.
    #[inline]
    pub fn first_columns(self, count: u32) -> Tile {
        let first_column = u64::MAX / lowest_bits(self.width());
        Tile(first_column * lowest_bits(count.min(self.width())))
    }

    /// The first `count` rows of a tile, or all if it has fewer.
    #[inline]
    pub fn first_rows(self, count: u32) -> Tile {
        Tile(lowest_bits(count.min(self.height()) * self.width()))
    }
}

#[inline]
pub(crate) fn lowest_bits(count: u32) -> u64 {
    1u64.checked_shl(count).map_or(u64::MAX, |next_bit| next_bit - 1)
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A bit for each of eight bytes that are 0 or 1.
#[inline]
pub(super) fn gather_bytes(bytes: u64) -> u64 {
    // The product adds a copy of each byte's lowest bit, shifted to its own place in the top byte.
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// An 8×8 tile with its rows and columns exchanged.
#[inline]
pub(crate) fn transpose(mut bits: u64) -> u64 {
    // Exchange the two off-diagonal quarters of every 2×2 block, then of every 4×4 block, then of the whole.
    for (distance, quarters) in [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)] {
        let differences = (bits ^ bits >> distance) & quarters;
        bits ^= differences | differences << distance;
    }
    bits
}
