//! The breadth-first search behind every question to a board.

use super::frontier::Frontier;
use super::gait::Gait;
use super::layout::{Layout, Patch};
use super::walk::{is_narrow, Walker};
use super::wave::Wave;
use crate::error::{check_storable, BoardError};
use crate::geometry::Square;
use crate::piece::{Move, Piece};
use crate::tiles::set::SquareSet;

/// Every search starts narrow, and most are wide after this many moves.
const OPENING_MOVES: u32 = 8;

pub(crate) struct Flood<'a> {
    blocked: &'a SquareSet,
    wave: Wave,
    moves: Vec<Move>,
    gait: Gait,
    /// For corridors. It is made when the first is met.
    walker: Option<Walker>,
    /// The squares that the last move reached.
    frontier: Frontier,
}

impl<'a> Flood<'a> {
    pub fn new(blocked: &'a SquareSet, piece: &Piece) -> Result<Self, BoardError> {
        let size = blocked.size();
        check_storable(size)?;
        let moves = piece.moves_within(size);
        let layout = Layout::new(size, Gait::best_shape(&moves, size), &moves);
        let (wave, gait) = (Wave::new(layout, blocked), Gait::choose(&moves, size, layout));
        Ok(Self { blocked, wave, moves, gait, walker: None, frontier: Frontier::default() })
    }

    pub fn layout(&self) -> Layout {
        self.wave.layout
    }

    /// Prepares for another run, given all that the last one visited.
    pub fn forget(&mut self, visited: &[Patch]) {
        for &patch in visited {
            self.wave.forget(patch);
        }
    }

    /// Prepares for another run. O(area).
    pub fn forget_all(&mut self) {
        self.wave.forget_all(self.blocked);
    }

    /// Shows `visit` each square once, with its fewest moves from `starts`, and stops after the move that reaches
    /// `goal`. Returns the goal's moves. All these squares must be on the board.
    pub fn run(&mut self, starts: &[Square], goal: Option<Square>, mut visit: impl FnMut(Patch, u32)) -> Option<u32> {
        if goal.is_some_and(|goal| self.blocked.contains(goal)) {
            return None;
        }
        let Self { blocked, wave, moves: ways, gait, walker, frontier } = self;
        let layout = wave.layout;
        let can_walk = ways.iter().all(Move::is_plain_leap);
        let goal = goal.map(|goal| layout.patch(goal));
        for &start in starts {
            wave.reach(layout.patch(start));
        }
        wave.advance(frontier);
        let mut moves = 0;
        while !frontier.is_empty() {
            for &patch in frontier.iter() {
                #[cfg(test)]
                crate::work::count_step();
                visit(patch, moves);
            }
            if goal.is_some_and(|goal| wave.unseen(goal).tile.is_empty()) {
                return Some(moves);
            }
            moves += 1;
            if can_walk && moves > OPENING_MOVES && is_narrow(frontier) {
                let walker = walker.get_or_insert_with(|| Walker::new(ways, layout));
                moves = walker.follow_corridor(wave, frontier, moves, goal, &mut visit);
            } else {
                gait.make_move(wave, frontier, blocked);
            }
        }
        None
    }
}
