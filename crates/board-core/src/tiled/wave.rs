//! The state of a search: which squares are still unseen, and which the current move reaches.

use super::layout::{Layout, Patch, TilePlace};
use crate::geometry::Size;
use crate::moves::Move;
use crate::tiles::set::SquareSet;
use crate::tiles::shape::{Shape, Tile, TileAt};
use std::mem::take;

/// A way to move a piece from many squares at once.
pub trait Gait: Send + Sync {
    /// Makes one move, and replaces `frontier` with what it reaches. Neither has an empty patch.
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>);
}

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
    fn reach(&mut self, fresh: Tile) -> bool {
        let is_first = (self.reached == 0) & (fresh != 0);
        self.reached |= fresh;
        is_first
    }
}

/// A move is some calls of `reach`, and then one of `advance`.
#[derive(Clone)]
pub struct Wave {
    pub layout: Layout,
    /// By [`TilePlace`].
    marks: Vec<Marks>,
    /// The first `touched_count` are the tiles that the current move reaches, each once. A place is always written
    /// after them, and only then counted or not: among obstacles a branch would often be mispredicted. There are
    /// nine to spare, for `reach_around`.
    touched: Vec<TilePlace>,
    touched_count: usize,
}

impl Wave {
    /// A wave that has seen nothing, on the tiles that fit the board.
    pub fn fitting(moves: &[Move], blocked: &SquareSet) -> Self {
        let size = blocked.size();
        Self::new(Layout::new(size, Shape::fitting(size), moves), size, |at| blocked.tile(at))
    }

    /// A wave that has seen nothing.
    pub fn new(layout: Layout, size: Size, blocked: impl Fn(TileAt) -> Tile) -> Self {
        let (mut wave, shape) = (Self::uniform(layout, 1, 0), layout.shape);
        let in_tiles = shape.covering(size);
        let within_right_edge = shape.first_columns(size.width - in_tiles.width.saturating_sub(1) * shape.width());
        for row in 0..in_tiles.height {
            #[cfg(test)]
            crate::tests::count_step();
            let first = layout.place(TileAt { column: 0, row });
            let marks = &mut wave.marks[first.index()..][..in_tiles.width as usize];
            let within_bottom_edge = shape.first_rows(size.height - row * shape.height());
            for (column, marks) in (0..).zip(marks.iter_mut()) {
                marks.unseen = within_bottom_edge & !blocked(TileAt { column, row });
            }
            if let Some(last) = marks.last_mut() {
                last.unseen &= within_right_edge;
            }
        }
        wave
    }

    /// A wave over so many [copies](Layout::in_layer) of a board, with the same squares unseen in every tile, even in
    /// the padding.
    pub fn uniform(layout: Layout, layers: u32, unseen: Tile) -> Self {
        let places = layout.places * layers as usize;
        let marks = vec![Marks { unseen, reached: 0 }; places];
        Self { layout, marks, touched: vec![TilePlace::default(); places + 9], touched_count: 0 }
    }

    /// Makes the squares of `patch` unseen again.
    pub fn forget(&mut self, patch: Patch) {
        self.marks[patch.place.index()].unseen |= patch.tile;
    }

    /// The unseen squares of a patch, which may be off the board.
    #[inline]
    pub fn unseen(&self, patch: Patch) -> Patch {
        let unseen = self.marks.get(patch.place.index()).map_or(0, |marks| marks.unseen);
        Patch { tile: unseen & patch.tile, ..patch }
    }

    /// Makes the squares of `patch` seen at once, where the caller keeps the frontier.
    #[inline]
    pub fn see(&mut self, patch: Patch) {
        self.marks[patch.place.index()].unseen &= !patch.tile;
    }

    /// Reaches the unseen squares of a patch, which may be off the board, and returns them.
    #[inline]
    pub fn reach(&mut self, patch: Patch) -> Tile {
        #[cfg(test)]
        crate::tests::count_step();
        let Some(marks) = self.marks.get_mut(patch.place.index()) else { return 0 };
        let fresh = marks.unseen & patch.tile;
        self.touched[self.touched_count] = patch.place;
        self.touched_count += usize::from(marks.reach(fresh));
        fresh
    }

    /// As [`reach`](Self::reach), in the nine tiles around `centre`, or only in five if none lands in a corner.
    #[inline(always)]
    pub fn reach_around(&mut self, centre: TilePlace, around: [[Tile; 3]; 3], has_corners: bool) {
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

    /// Between moves, leaves `frontier` with one patch for each tile. It makes nothing seen.
    pub fn merge(&mut self, frontier: &mut Vec<Patch>) {
        let mut merged = 0;
        for index in 0..frontier.len() {
            let patch = frontier[index];
            frontier[merged] = patch;
            merged += usize::from(self.marks[patch.place.index()].reach(patch.tile));
        }
        frontier.truncate(merged);
        for patch in frontier {
            patch.tile = take(&mut self.marks[patch.place.index()].reached);
        }
    }

    /// Ends a move: what it reached becomes seen, and replaces `frontier` with one patch for each tile.
    pub fn advance(&mut self, frontier: &mut Vec<Patch>) {
        let (touched, marks) = (&self.touched[..take(&mut self.touched_count)], &mut self.marks[..]);
        frontier.clear();
        frontier.extend(touched.iter().map(|&place| {
            let Marks { unseen, reached } = &mut marks[place.index()];
            *unseen &= !*reached;
            Patch { place, tile: take(reached) }
        }));
    }
}
