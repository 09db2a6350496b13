//! The state of a search: which squares are still unseen, and which the current move reaches.

use super::layout::{Layout, Patch, Place};
use crate::tiles::set::SquareSet;
use crate::tiles::shape::TileAt;
use std::mem::take;

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    /// The open squares that no earlier move has reached.
    pub unseen: u64,
    /// Those of them that the current move reaches.
    pub reached: u64,
}

impl Tile {
    /// Ends a move: what it reached becomes seen, and is returned.
    #[inline]
    pub fn settle(&mut self) -> u64 {
        self.unseen &= !self.reached;
        take(&mut self.reached)
    }
}

pub(super) struct Wave {
    pub layout: Layout,
    /// By [`Place`].
    pub tiles: Vec<Tile>,
    /// The tiles that the current move reaches, each once.
    touched: Vec<Place>,
}

impl Wave {
    /// A wave that has seen nothing.
    pub fn new(layout: Layout, blocked: &SquareSet) -> Self {
        let mut wave = Self { layout, tiles: vec![Tile::default(); layout.places()], touched: Vec::new() };
        wave.forget_all(blocked);
        wave
    }

    /// Makes every open square unseen.
    pub fn forget_all(&mut self, blocked: &SquareSet) {
        let (size, shape) = (blocked.size(), self.layout.shape);
        let in_tiles = shape.covering(size);
        let last_column = in_tiles.width.saturating_sub(1);
        let within_right_edge = shape.first_columns(size.width - last_column * shape.width());
        for row in 0..in_tiles.height {
            #[cfg(test)]
            crate::work::count_step();
            let first = self.layout.place(TileAt { column: 0, row });
            let tiles = &mut self.tiles[first.index()..][..in_tiles.width as usize];
            tiles.fill(Tile { unseen: shape.first_rows(size.height - row * shape.height()), reached: 0 });
            for (tile, blocked) in tiles.iter_mut().zip(blocked.row_of_tiles(row)) {
                tile.unseen &= !blocked;
            }
            if let Some(last) = tiles.last_mut() {
                last.unseen &= within_right_edge;
            }
        }
    }

    #[inline]
    pub fn is_unseen(&self, patch: Patch) -> bool {
        self.tiles[patch.place.index()].unseen & patch.bits != 0
    }

    /// Reaches the unseen squares of a patch, which may be anywhere, and returns them.
    #[inline]
    pub fn reach(&mut self, patch: Patch) -> u64 {
        #[cfg(test)]
        crate::work::count_step();
        let Some(tile) = self.tiles.get_mut(patch.place.index()) else { return 0 };
        let fresh = tile.unseen & patch.bits;
        if fresh != 0 && tile.reached == 0 {
            self.touched.push(patch.place);
        }
        tile.reached |= fresh;
        fresh
    }

    /// Takes over patches that the current move has reached, to merge those of one tile.
    #[cold]
    pub fn gather(&mut self, patches: &mut Vec<Patch>) {
        for patch in patches.drain(..) {
            let tile = &mut self.tiles[patch.place.index()];
            if tile.reached == 0 {
                self.touched.push(patch.place);
            }
            tile.reached |= patch.bits;
        }
    }

    /// Ends a move made with `reach` or `gather`, and replaces `frontier` with what it reached.
    pub fn advance(&mut self, frontier: &mut Vec<Patch>) {
        let tiles = &mut self.tiles;
        frontier.clear();
        frontier.extend(self.touched.iter().map(|&place| Patch { place, bits: tiles[place.index()].settle() }));
        self.touched.clear();
    }
}
