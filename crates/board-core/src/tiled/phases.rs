//! The fewest moves to each square, modulo 3, in three bits a square.
//!
//! Where every move can be undone, a move changes that number by at most 1. So this is enough to find a route.

use super::layout::{Layout, Patch};
use crate::geometry::Square;
use crate::tiles::shape::Tile;

pub struct Phases {
    layout: Layout,
    /// For each place, its squares with each remainder.
    tiles: Vec<[Tile; 3]>,
}

impl Phases {
    pub fn new(layout: Layout) -> Self {
        Self { layout, tiles: vec![[0; 3]; layout.places] }
    }

    #[inline]
    pub fn note(&mut self, patch: Patch, moves: u32) {
        self.tiles[patch.place.index()][moves as usize % 3] |= patch.tile;
    }

    /// Whether `square`, which is on the board, was noted with `moves`, give or take a multiple of 3.
    #[inline]
    pub fn matches(&self, square: Square, moves: u32) -> bool {
        let patch = self.layout.patch(square);
        self.tiles[patch.place.index()][moves as usize % 3] & patch.tile != 0
    }
}
