//! The breadth-first search behind every question to a board.

use super::layout::{Layout, Patch};
use super::leap::Leaper;
use super::ride::Rider;
use super::walk::{is_narrow, Walker};
use super::wave::Wave;
use crate::error::{check_storable, BoardError};
use crate::geometry::Square;
use crate::piece::{Move, Piece};
use crate::tiles::set::SquareSet;

/// Every search starts narrow, and most are wide after this many moves.
const OPENING_MOVES: u32 = 8;

/// The quickest way for a piece to move from a wide frontier.
enum Gait {
    Leap(Leaper),
    Walk,
    Ride(Rider),
}

pub(crate) struct Flood<'a> {
    blocked: &'a SquareSet,
    wave: Wave,
    moves: Vec<Move>,
    gait: Gait,
    /// Made when it is first needed.
    walker: Option<Walker>,
    /// The squares that the last move reached.
    frontier: Vec<Patch>,
}

impl<'a> Flood<'a> {
    pub fn new(blocked: &'a SquareSet, piece: &Piece) -> Result<Self, BoardError> {
        let size = blocked.size();
        check_storable(size)?;
        let fits = |way: &Move| {
            way.offset.dx.unsigned_abs() < size.width.into() && way.offset.dy.unsigned_abs() < size.height.into()
        };
        let moves: Vec<Move> = piece.moves().iter().copied().filter(fits).collect();
        let widest_step = moves.iter().map(|way| way.offset.dx.unsigned_abs() as u32).max();
        let layout = Layout::new(size, widest_step.unwrap_or(0));
        let gait = if moves.iter().any(|way| way.range > 1 || way.leg.is_some()) {
            Gait::Ride(Rider::new(&moves, layout))
        } else {
            Leaper::new(&moves, layout.shape).map_or(Gait::Walk, Gait::Leap)
        };
        Ok(Self { blocked, wave: Wave::new(layout, blocked), moves, gait, walker: None, frontier: Vec::new() })
    }

    pub fn layout(&self) -> Layout {
        self.wave.layout
    }

    /// Prepares for another run, given all that the last one visited.
    pub fn forget(&mut self, visited: &[Patch]) {
        for patch in visited {
            self.wave.tiles[patch.place.index()].unseen |= patch.bits;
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
            if goal.is_some_and(|goal| !wave.is_unseen(goal)) {
                return Some(moves);
            }
            moves += 1;
            let is_corridor = moves > OPENING_MOVES && is_narrow(frontier);
            match gait {
                Gait::Ride(rider) => rider.ride(wave, frontier, blocked),
                Gait::Leap(leaper) if !is_corridor => leaper.leap(wave, frontier),
                _ => {
                    let walker = walker.get_or_insert_with(|| Walker::new(ways, layout));
                    if is_corridor {
                        moves = walker.follow_corridor(wave, frontier, moves, goal, &mut visit);
                    } else {
                        walker.walk(wave, frontier);
                    }
                }
            }
        }
        None
    }
}
