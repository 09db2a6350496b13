//! The bytes under an 8×8 tile.

use super::shape::{Shape, Tile, TileAt};
use crate::grid::Grid;

/// Row by row.
pub struct Block([[u8; 8]; 8]);

impl Block {
    /// The cells under a tile, and those of its squares that are on the map.
    #[inline]
    pub fn of(map: &Grid<u8>, at: TileAt) -> (Self, Tile) {
        let (shape, size) = (Shape::EIGHT_BY_EIGHT, map.size());
        let corner = shape.square(at, 0);
        let (columns, rows) = (size.width - corner.x, size.height - corner.y);
        let mut block = [[0; 8]; 8];
        let lines = map.cells()[size.index_of(corner)..].chunks(size.width as usize);
        for (row, line) in block.iter_mut().zip(lines) {
            // A copy of a known length is a single move. What it takes past the right edge is never used.
            match line.get(..8) {
                Some(eight) => row.copy_from_slice(eight),
                None => row[..line.len()].copy_from_slice(line),
            }
        }
        (Self(block), shape.first_columns(columns) & shape.first_rows(rows))
    }

    #[inline]
    pub fn cell(&self, bit: usize) -> u8 {
        self.0[bit / 8][bit % 8]
    }

    #[inline]
    pub fn squares_with(&self, cell: u8) -> Tile {
        const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
        const LOW_SEVEN: u64 = 0x7F * EVERY_BYTE;
        let mut unequal = 0;
        for (y, &row) in self.0.iter().enumerate() {
            let differences = u64::from_le_bytes(row) ^ (u64::from(cell) * EVERY_BYTE);
            // Adding carries into a byte's top bit if any of its other bits is set.
            let top_bits = ((differences & LOW_SEVEN) + LOW_SEVEN) | differences;
            // The product adds a copy of each byte's lowest bit, shifted to its own place in the top byte.
            unequal |= (top_bits >> 7 & EVERY_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * y);
        }
        !unequal
    }
}
