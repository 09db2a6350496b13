//! A map as tiles: for each, the kinds of cell that it has, and their squares.

use super::rule::{Kind, Rule};
use crate::grid::Grid;
use crate::tiled::layout::{Layout, TilePlace};
use crate::tiles::block::Block;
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
        firsts.resize(layout.places() + 1, parts.len() as u32);
        Self { parts, firsts }
    }

    #[inline]
    pub fn parts(&self, place: TilePlace) -> &[(Kind, Tile)] {
        &self.parts[self.firsts[place.index()] as usize..self.firsts[place.index() + 1] as usize]
    }
}
