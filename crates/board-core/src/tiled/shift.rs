//! The move that suits every leaper: the squares of a tile, by one offset at a time.

use super::layout::{Layout, Patch, TileStep};
use super::wave::{Gait, Wave};
use crate::geometry::Offset;
use crate::moves::Move;
use crate::tiles::shape::Tile;

/// So many patches stay in the cache from one offset to the next.
pub const BATCH: usize = 256;

/// The shifts of all of a piece's plain leaps.
pub struct Shifter(Vec<Shift>);

impl Shifter {
    pub fn new(moves: &[Move], layout: Layout) -> Self {
        let leaps = moves.iter().filter(|way| way.is_plain_leap());
        Self(leaps.flat_map(|leap| Shift::all(leap.offset, layout)).collect())
    }

    /// Reaches all that one leap leads to from `batch`.
    #[inline(never)]
    pub fn reach(&self, wave: &mut Wave, batch: &[Patch]) {
        for &shift in &self.0 {
            for &from in batch {
                wave.reach(shift.apply(from));
            }
        }
    }
}

impl Gait for Shifter {
    fn make_move(&mut self, wave: &mut Wave, frontier: &mut Vec<Patch>) {
        for batch in frontier.chunks(BATCH) {
            self.reach(wave, batch);
        }
        wave.advance(frontier);
    }
}

/// The squares of a tile that an offset takes into one same tile, and how it moves them.
#[derive(Clone, Copy)]
pub struct Shift {
    pub squares: Tile,
    pub step: TileStep,
    /// Whether they land in their own tile. `step` cannot say: with one tile to a row, right and up cancel.
    pub stays: bool,
    pub rotation: u32,
}

impl Shift {
    /// An offset takes a tile's squares into a block of up to 2×2 tiles, with a shift for each.
    pub fn all(offset: Offset, layout: Layout) -> Vec<Self> {
        let shape = layout.shape;
        let (width, height) = (shape.width() as i32, shape.height() as i32);
        let (dx, dy) = (offset.dx as i32, offset.dy as i32);
        let (columns, rows) = (dx.rem_euclid(width), dy.rem_euclid(height));
        let (left, upper) = (shape.first_columns((width - columns) as u32), shape.first_rows((height - rows) as u32));
        let quarters = [(0, 0, left & upper), (1, 0, !left & upper), (0, 1, left & !upper), (1, 1, !left & !upper)];
        let mut shifts = Vec::new();
        for (right, down, squares) in quarters {
            let tiles_away = (dx.div_euclid(width) + right, dy.div_euclid(height) + down);
            let step = layout.step(tiles_away.0, tiles_away.1);
            // Passing the right edge takes a row's bits off the rotation, and passing the bottom a whole turn.
            let rotation = ((rows - right) * width + columns).rem_euclid(64) as u32;
            if squares != 0 {
                shifts.push(Self { squares, step, stays: tiles_away == (0, 0), rotation });
            }
        }
        shifts
    }

    /// Where this shift's squares of `from` land. That may be off the board.
    pub fn apply(&self, from: Patch) -> Patch {
        Patch { place: from.place.after(self.step), tile: (from.tile & self.squares).rotate_left(self.rotation) }
    }
}
