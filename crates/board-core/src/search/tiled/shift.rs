//! Moving the squares of a tile by one offset.

use super::layout::{Layout, TileStep};
use crate::geometry::Offset;

/// Some squares of the tile that is a `step` away.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    pub step: TileStep,
    pub bits: u64,
}

/// How one offset moves the squares of a tile. They land in a block of 2×2 tiles.
pub(super) struct Shift {
    /// To the tiles of the block, row by row.
    steps: [TileStep; 4],
    /// The squares that land in the block's first column.
    staying: u64,
    /// The shifts within a tile, in bits.
    rightwards: u32,
    leftwards: u32,
    downwards: u32,
}

impl Shift {
    pub fn new(offset: Offset, layout: Layout) -> Self {
        let (width, height) = (layout.shape.width() as i32, layout.shape.height() as i32);
        let (dx, dy) = (offset.dx as i32, offset.dy as i32);
        let step = |right, down| layout.step(dx.div_euclid(width) + right, dy.div_euclid(height) + down);
        let (columns, rows) = (dx.rem_euclid(width), dy.rem_euclid(height));
        Self {
            steps: [step(0, 0), step(1, 0), step(0, 1), step(1, 1)],
            staying: layout.shape.first_columns((width - columns) as u32),
            rightwards: columns as u32,
            leftwards: (width - columns) as u32 % 64,
            downwards: (rows * width) as u32,
        }
    }

    /// What lands in each tile of the block.
    #[inline]
    pub fn apply(&self, bits: u64) -> [Landing; 4] {
        let near = (bits & self.staying) << self.rightwards;
        let far = (bits & !self.staying) >> self.leftwards;
        // Two shifts, as one of 64 would overflow.
        let overflow = |bits: u64| bits >> 1 >> (63 - self.downwards);
        [
            Landing { step: self.steps[0], bits: near << self.downwards },
            Landing { step: self.steps[1], bits: far << self.downwards },
            Landing { step: self.steps[2], bits: overflow(near) },
            Landing { step: self.steps[3], bits: overflow(far) },
        ]
    }
}
