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
    wave: Wave,
    free: Gait,
    paid: Gait,
}

impl<'a> PaidFlood<'a> {
    pub fn new(blocked: &'a SquareSet, free: &Piece, paid: &Piece) -> Result<Self, BoardError> {
        let size = blocked.size();
        check_storable(size)?;
        let (free, paid) = (free.moves_within(size), paid.moves_within(size));
        let layout = Layout::new(size, Shape::fitting(size), free.iter().chain(&paid));
        let (free, paid) = (Gait::choose(&free, size, layout), Gait::choose(&paid, size, layout));
        Ok(Self { blocked, wave: Wave::new(layout, blocked), free, paid })
    }

    pub fn layout(&self) -> Layout {
        self.wave.layout
    }

    /// Returns the fewest paid moves to `goal`, and shows `visit` each square that takes no more, with its own number.
    /// Both ends must be on the board.
    pub fn run(mut self, start: Square, goal: Square, mut visit: impl FnMut(Patch, u32)) -> Option<u32> {
        if self.blocked.contains(goal) {
            return None;
        }
        let (start, goal) = (self.layout().patch(start), self.layout().patch(goal));
        let (mut frontier, mut level) = (Frontier::default(), Frontier::default());
        self.wave.reach(start);
        self.wave.advance(&mut frontier);
        let mut paid_moves = 0;
        while !frontier.is_empty() {
            self.roam(&mut frontier, &mut level);
            for &patch in level.iter() {
                visit(patch, paid_moves);
            }
            if self.wave.unseen(goal).tile.is_empty() {
                return Some(paid_moves);
            }
            swap(&mut frontier, &mut level);
            self.paid.make_move(&mut self.wave, &mut frontier, self.blocked);
            paid_moves += 1;
        }
        None
    }

    /// Empties `frontier` into `level`, along with all that free moves lead to from it.
    fn roam(&mut self, frontier: &mut Frontier, level: &mut Frontier) {
        while !frontier.is_empty() {
            if let Gait::Spread(spreader) = &self.free {
                spreader.fill(&mut self.wave, frontier, |_| Tile::FULL);
            }
            level.extend(frontier.iter().copied());
            // A winding route comes back to a tile many times.
            if level.len() > 2 * self.layout().places() {
                self.wave.merge(level);
            }
            self.free.make_move(&mut self.wave, frontier, self.blocked);
        }
        self.wave.merge(level);
    }
}
