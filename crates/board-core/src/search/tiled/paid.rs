//! The 0-1 search on tiles: all the free moves there are, then one paid move from everything that they reached.

use super::frontier::Frontier;
use super::gait::Gait;
use super::layout::{Layout, Patch};
use super::wave::Wave;
use crate::error::{check_storable, BoardError};
use crate::geometry::Square;
use crate::piece::Piece;
use crate::tiles::set::SquareSet;
use crate::tiles::shape::Shape;
use crate::tiles::tile::Tile;
use std::mem::swap;

pub(crate) struct PaidFlood<'a> {
    blocked: &'a SquareSet,
    pub wave: Wave,
    free: Gait,
    paid: Gait,
    fills_tiles: bool,
}

impl<'a> PaidFlood<'a> {
    pub fn new(blocked: &'a SquareSet, free: &Piece, paid: &Piece) -> Result<Self, BoardError> {
        let size = blocked.size();
        check_storable(size)?;
        let (free, paid) = (free.moves_within(size), paid.moves_within(size));
        let layout = Layout::new(size, Shape::fitting(size), free.iter().chain(&paid));
        let (free, paid) = (Gait::choose(&free, size, layout), Gait::choose(&paid, size, layout));
        Ok(Self { blocked, wave: Wave::new(layout, blocked), free, paid, fills_tiles: false })
    }

    /// This search, where all the free moves within a tile count as one if the piece allows it.
    pub fn filling_tiles(self) -> Self {
        Self { fills_tiles: true, ..self }
    }

    /// Returns the fewest paid moves to `goal`, which is on the board, and shows `visit` what each move reaches.
    pub fn run_to(self, goal: Square, mut visit: impl FnMut(&[Patch])) -> Option<u32> {
        let Self { blocked, mut wave, mut free, mut paid, fills_tiles } = self;
        let goal = wave.layout.patch(goal);
        if wave.unseen(goal).tile.is_empty() {
            return None;
        }
        // The level is all that has been reached since the last paid move.
        let (mut frontier, mut level, mut paid_moves) = (Frontier::default(), Frontier::default(), 0);
        wave.advance(&mut frontier);
        while !frontier.is_empty() {
            if let (true, Gait::Spread(spreader)) = (fills_tiles, &free) {
                spreader.fill(&mut wave, &mut frontier, |_| Tile::FULL);
            }
            visit(&frontier);
            if wave.unseen(goal).tile.is_empty() {
                return Some(paid_moves);
            }
            level.extend(frontier.iter().copied());
            free.make_move(&mut wave, &mut frontier, blocked);
            // A winding route comes back to a tile many times.
            if frontier.is_empty() || level.len() > 2 * wave.layout.places() {
                wave.merge(&mut level);
            }
            if frontier.is_empty() {
                swap(&mut frontier, &mut level);
                paid.make_move(&mut wave, &mut frontier, blocked);
                paid_moves += 1;
            }
        }
        None
    }
}
