//! The 0-1 search on tiles: all the free moves there are, then one paid move from everything that they reached.

use super::engine::Engine;
use super::layout::Patch;
use super::spread::{can_spread, Spreader};
use super::wave::{Gait, Wave};
use crate::geometry::Square;
use crate::moves::Move;
use crate::tiles::set::SquareSet;
use crate::tiles::shape::Tile;
use std::mem::swap;

pub struct PaidFlood {
    pub wave: Wave,
    free: Box<dyn Gait>,
    paid: Box<dyn Gait>,
    /// It makes all the free moves within a tile as one.
    pub filler: Option<Spreader>,
}

impl PaidFlood {
    /// For a board that can be stored, and moves that fit on it.
    pub fn new(blocked: &SquareSet, pieces: [(Vec<Move>, &dyn Engine); 2]) -> Self {
        let [(free, _), (paid, _)] = &pieces;
        let wave = Wave::fitting(&[&free[..], paid].concat(), blocked);
        let filler = can_spread(free, wave.layout.shape).then(|| Spreader::new(free));
        let [free, paid] = pieces.map(|(moves, engine)| engine.gait(&moves, blocked, wave.layout));
        Self { wave, free, paid, filler }
    }

    /// Returns the fewest paid moves to `goal`, which is on the board, and shows `visit` what each move reaches.
    pub fn run_to(self, goal: Square, mut visit: impl FnMut(&[Patch])) -> Option<u32> {
        let goal = self.wave.layout.patch(goal);
        if self.wave.unseen(goal).tile == 0 {
            return None;
        }
        self.run(|wave, frontier, _| {
            visit(frontier);
            wave.unseen(goal).tile == 0
        })
    }

    /// Shows `visit` what each move reaches and at how many paid moves, until it returns true. It returns that number.
    pub fn run(self, mut visit: impl FnMut(&Wave, &[Patch], u32) -> bool) -> Option<u32> {
        let Self { mut wave, mut free, mut paid, filler } = self;
        // The level is all that has been reached since the last paid move.
        let (mut frontier, mut level, mut paid_moves) = (Vec::new(), Vec::new(), 0);
        wave.advance(&mut frontier);
        while !frontier.is_empty() {
            if let Some(filler) = &filler {
                filler.fill(&mut wave, &mut frontier, |_| Tile::MAX);
            }
            if visit(&wave, &frontier, paid_moves) {
                return Some(paid_moves);
            }
            level.extend_from_slice(&frontier);
            free.make_move(&mut wave, &mut frontier);
            // A winding route comes back to a tile many times.
            if frontier.is_empty() || level.len() > 2 * wave.layout.places {
                wave.merge(&mut level);
            }
            if frontier.is_empty() {
                swap(&mut frontier, &mut level);
                paid.make_move(&mut wave, &mut frontier);
                paid_moves += 1;
            }
        }
        None
    }
}
