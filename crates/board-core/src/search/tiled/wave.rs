//! The state of a search: which squares are still unseen, and which the current move reaches.

use super::frontier::Frontier;
use super::layout::{Layout, Patch, Place};
use crate::tiles::set::SquareSet;
use crate::tiles::shape::TileAt;
use crate::tiles::spread::Around;
use crate::tiles::tile::Tile;
use std::mem::take;

/// What a search knows of one tile.
#[derive(Clone, Copy)]
struct Marks {
    /// The open squares that no earlier move has reached.
    unseen: Tile,
    /// Those of them that the current move reaches.
    reached: Tile,
}

impl Marks {
    /// Returns whether these are the first squares that the current move reaches here.
    #[inline]
    fn reach(&mut self, fresh: Tile) -> bool {
        let is_first = self.reached.is_empty() & !fresh.is_empty();
        self.reached |= fresh;
        is_first
    }

    /// Ends a move: what it reached becomes seen, and is returned.
    #[inline]
    fn settle(&mut self) -> Tile {
        self.unseen.remove(self.reached);
        take(&mut self.reached)
    }
}

/// A move is some calls of `reach`, and then one of `advance`.
pub(crate) struct Wave {
    pub layout: Layout,
    /// By [`Place`].
    marks: Vec<Marks>,
    /// The first `touched_count` are the tiles that the current move reaches, each once. A place is always written
    /// after them, and only then counted or not: among obstacles a branch would often be mispredicted.
    touched: Vec<Place>,
    touched_count: usize,
}

impl Wave {
    /// A wave that has seen nothing.
    pub fn new(layout: Layout, blocked: &SquareSet) -> Self {
        let mut wave = Self::uniform(layout, 1, Tile::EMPTY);
        wave.forget_all(blocked);
        wave
    }

    /// A wave over so many [copies](Layout::in_layer) of a board, with the same squares unseen in every tile, even in
    /// the padding.
    pub fn uniform(layout: Layout, layers: u32, unseen: Tile) -> Self {
        let places = layout.places() * layers as usize;
        let marks = vec![Marks { unseen, reached: Tile::EMPTY }; places];
        // There is room for all that `reach_around` writes.
        Self { layout, marks, touched: vec![Place::default(); places + 9], touched_count: 0 }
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
            let marks = &mut self.marks[first.index()..][..in_tiles.width as usize];
            let within_bottom_edge = shape.first_rows(size.height - row * shape.height());
            for (column, marks) in (0..).zip(marks.iter_mut()) {
                marks.unseen = within_bottom_edge & !blocked.tile(shape, TileAt { column, row });
            }
            if let Some(last) = marks.last_mut() {
                last.unseen &= within_right_edge;
            }
        }
    }

    /// Makes the squares of `patch` unseen again.
    pub fn forget(&mut self, patch: Patch) {
        self.marks[patch.place.index()].unseen |= patch.tile;
    }

    /// The unseen squares of a patch, which may be off the board.
    #[inline]
    pub fn unseen(&self, patch: Patch) -> Patch {
        let Some(marks) = self.marks.get(patch.place.index()) else { return Patch { tile: Tile::EMPTY, ..patch } };
        Patch { tile: marks.unseen & patch.tile, ..patch }
    }

    /// As [`unseen`](Self::unseen), and makes them seen. `None` if there are none.
    #[inline]
    pub fn claim(&mut self, patch: Patch) -> Option<Patch> {
        let marks = self.marks.get_mut(patch.place.index())?;
        let tile = marks.unseen & patch.tile;
        if tile.is_empty() {
            return None;
        }
        marks.unseen.remove(tile);
        Some(Patch { tile, ..patch })
    }

    /// Makes the squares of `patch` seen at once, where the caller keeps the frontier.
    #[inline]
    pub fn see(&mut self, patch: Patch) {
        self.marks[patch.place.index()].unseen.remove(patch.tile);
    }

    /// Reaches the unseen squares of a patch, which may be off the board, and returns them.
    #[inline]
    pub fn reach(&mut self, patch: Patch) -> Tile {
        #[cfg(test)]
        crate::work::count_step();
        let Some(marks) = self.marks.get_mut(patch.place.index()) else { return Tile::EMPTY };
        let fresh = marks.unseen & patch.tile;
        self.touched[self.touched_count] = patch.place;
        self.touched_count += usize::from(marks.reach(fresh));
        fresh
    }

    /// As [`reach`](Self::reach), in the nine tiles around `centre`, or only in five if none lands in a corner.
    #[inline(always)]
    pub fn reach_around(&mut self, centre: Place, around: Around, has_corners: bool) {
        let room = &mut self.touched[self.touched_count..][..9];
        let mut added = 0;
        for (row, landings) in around.iter().enumerate() {
            let first = centre.after(self.layout.step(-1, row as i32 - 1));
            let three = &mut self.marks[first.index()..first.index() + 3];
            for (column, marks) in three.iter_mut().enumerate() {
                if has_corners || row == 1 || column == 1 {
                    room[added] = first.after(self.layout.step(column as i32, 0));
                    added += usize::from(marks.reach(marks.unseen & landings[column]));
                }
            }
        }
        self.touched_count += added;
    }

    /// Counts `patches` as reached by the current move though they are seen, which merges those of one tile.
    pub fn gather(&mut self, patches: &[Patch]) {
        for patch in patches {
            self.touched[self.touched_count] = patch.place;
            self.touched_count += usize::from(self.marks[patch.place.index()].reach(patch.tile));
        }
    }

    /// Between moves, leaves `frontier` with one patch for each tile. It makes nothing seen.
    pub fn merge(&mut self, frontier: &mut Frontier) {
        self.gather(frontier);
        self.end_move(frontier, |marks| take(&mut marks.reached));
    }

    /// Ends a move, and replaces `frontier` with what it reached: one patch for each tile.
    pub fn advance(&mut self, frontier: &mut Frontier) {
        self.end_move(frontier, Marks::settle);
    }

    #[inline]
    fn end_move(&mut self, frontier: &mut Frontier, reached: impl Fn(&mut Marks) -> Tile) {
        let (touched, marks) = (&self.touched[..take(&mut self.touched_count)], &mut self.marks[..]);
        frontier.clear();
        frontier.extend(touched.iter().map(|&place| Patch { place, tile: reached(&mut marks[place.index()]) }));
    }
}
