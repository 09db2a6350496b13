//! The breadth-first search behind every question to a board.

use super::layout::{Layout, Patch};
use super::leap::Leaper;
use super::ride::Rider;
use super::walk::{Until, Walker};
use super::wave::Wave;
use crate::error::{check_storable, BoardError};
use crate::geometry::Square;
use crate::piece::{Move, Piece};
use crate::tiles::set::SquareSet;

/// Up to this many squares, each alone in its tile, are quicker one at a time.
const NARROW: usize = 4;

/// The quickest way for a piece to move on a board.
enum Gait {
    /// It also walks while the frontier is narrow.
    Leap(Leaper, Walker),
    Walk(Walker),
    Ride(Rider),
}

pub(crate) struct Flood<'a> {
    blocked: &'a SquareSet,
    wave: Wave,
    gait: Gait,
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
            let walker = Walker::new(&moves, layout);
            match Leaper::new(&moves, layout.shape) {
                Some(leaper) => Gait::Leap(leaper, walker),
                None => Gait::Walk(walker),
            }
        };
        Ok(Self { blocked, wave: Wave::new(layout, blocked), gait, frontier: Vec::new() })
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
        let Self { blocked, wave, gait, frontier } = self;
        let goal = goal.map(|goal| wave.layout.spot(goal));
        for &start in starts {
            wave.reach(wave.layout.spot(start).patch());
        }
        wave.advance(frontier);
        let mut moves = 0;
        while !frontier.is_empty() {
            for &patch in frontier.iter() {
                visit(patch, moves);
            }
            if goal.is_some_and(|goal| !wave.is_unseen(goal.patch())) {
                return Some(moves);
            }
            let (walker, wider_than) = match gait {
                Gait::Walk(walker) => (walker, usize::MAX),
                Gait::Leap(_, walker) if is_narrow(frontier) => (walker, NARROW),
                Gait::Leap(leaper, _) => {
                    leaper.leap(wave, frontier);
                    moves += 1;
                    continue;
                }
                Gait::Ride(rider) => {
                    rider.ride(wave, frontier, blocked);
                    moves += 1;
                    continue;
                }
            };
            moves = walker.walk(wave, frontier, moves, Until { goal, wider_than }, &mut visit);
        }
        None
    }
}

fn is_narrow(frontier: &[Patch]) -> bool {
    frontier.len() <= NARROW && frontier.iter().all(|patch| patch.bits.is_power_of_two())
}
