//! A map as tiles: for each, the kinds of cell that it has, and their squares.

use super::rule::{Kind, Rule};
use crate::grid::Grid;
use crate::tiled::layout::{Layout, TilePlace};
use crate::tiles::shape::{Shape, Tile, TileAt};

pub struct Mosaic {
    /// Those of one tile are together, in the order of the places.
    parts: Vec<(Kind, Tile)>,
    /// Where the parts of each place begin, and then where the last place's end.
    firsts: Vec<u32>,
}

impl Mosaic {
    /// For a layout of 8×8 tiles.
    pub fn new(map: &Grid<u8>, rule: &Rule, layout: Layout) -> Self {
        let (mut parts, mut firsts) = (Vec::new(), Vec::new());
        let in_tiles = Shape::EIGHT_BY_EIGHT.covering(map.size());
        for row in 0..in_tiles.height {
            for column in 0..in_tiles.width {
                let at = TileAt { column, row };
                firsts.resize(layout.place(at).index() + 1, parts.len() as u32);
                let (block, mut unsorted) = Block::of(map, at);
                while unsorted != 0 {
                    let cell = block.cell(unsorted.trailing_zeros() as usize);
                    let squares = block.squares_with(cell) & unsorted;
                    parts.push((rule.kind(cell), squares));
                    unsorted &= !squares;
                }
            }
        }
        firsts.resize(layout.places + 1, parts.len() as u32);
        Self { parts, firsts }
    }

    pub fn parts(&self, place: TilePlace) -> &[(Kind, Tile)] {
        &self.parts[self.firsts[place.index()] as usize..self.firsts[place.index() + 1] as usize]
    }
}

/// The bytes under an 8×8 tile, row by row.
struct Block([[u8; 8]; 8]);

impl Block {
    /// The cells under a tile, and those of its squares that are on the map.
    fn of(map: &Grid<u8>, at: TileAt) -> (Self, Tile) {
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

    fn cell(&self, bit: usize) -> u8 {
        self.0[bit / 8][bit % 8]
    }

    fn squares_with(&self, cell: u8) -> Tile {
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
