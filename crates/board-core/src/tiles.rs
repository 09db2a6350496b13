//! Sets of squares as 8×8 tiles, one `u64` each. Bit `8 * row + column` is that square of its tile.

use crate::geometry::{Size, Square};

/// Column 0 of a tile.
pub(crate) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Some of the squares of one tile.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    /// The tile's place in row-by-row storage.
    pub tile: usize,
    pub bits: u64,
}

impl Patch {
    /// `square` alone, where each row of tiles takes `stride` places.
    pub fn of(square: Square, stride: usize) -> Self {
        let Square { x, y } = square;
        Self { tile: y as usize / 8 * stride + x as usize / 8, bits: 1 << (y % 8 * 8 + x % 8) }
    }

    /// Whether it holds one square. It must hold at least one.
    pub fn is_lone(&self) -> bool {
        self.bits & (self.bits - 1) == 0
    }
}

/// How many tiles cover the width, and how many the height.
pub(crate) fn in_tiles(size: Size) -> (usize, usize) {
    (size.width.div_ceil(8) as usize, size.height.div_ceil(8) as usize)
}

/// The first `width` columns of the first `height` rows of a tile. Both are at least 1, and are capped at 8.
pub(crate) fn rectangle(width: usize, height: usize) -> u64 {
    (FIRST_COLUMN >> (64 - 8 * height.min(8))) * (0xFF >> (8 - width.min(8)))
}
