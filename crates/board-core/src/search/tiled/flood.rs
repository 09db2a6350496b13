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
    pub wave: Wave,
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

    /// Runs as far as the move that reaches `goal`, which is on the board, and returns that move's number.
    pub fn run_to(&mut self, goal: Square, mut visit: impl FnMut(Patch, u32)) -> Option<u32> {
        let goal = self.wave.layout.patch(goal);
        let is_blocked = self.wave.unseen(goal).tile.is_empty();
        let moves = self.run(|patch, moves| {
            visit(patch, moves);
            patch.meets(goal) || is_blocked
        });
        moves.filter(|_| !is_blocked)
    }

    /// Starts from what the wave has reached, and shows `visit` each square once, with its fewest moves. Once `visit`
    /// has returned `true` it is shown the rest of that move, whose number is returned.
    pub fn run(&mut self, mut visit: impl FnMut(Patch, u32) -> bool) -> Option<u32> {
        let Self { blocked, wave, moves: ways, gait, walker, frontier } = self;
        let can_walk = ways.iter().all(Move::is_plain_leap);
        wave.advance(frontier);
        let mut moves = 0;
        while !frontier.is_empty() {
            let mut is_found = false;
            for &patch in frontier.iter() {
                #[cfg(test)]
                crate::work::count_step();
                is_found |= visit(patch, moves);
            }
            if is_found {
                return Some(moves);
            }
            moves += 1;
            if !can_walk || moves <= OPENING_MOVES || !is_narrow(frontier) {
                gait.make_move(wave, frontier, blocked);
                continue;
            }
            let walker = walker.get_or_insert_with(|| Walker::new(ways, wave.layout));
            if let [at] = &mut frontier[..] {
                while let Some(next) = walker.only_way_on(wave, *at) {
                    wave.see(next);
                    if visit(next, moves) {
                        return Some(moves);
                    }
                    *at = next;
                    moves += 1;
                }
            }
            walker.make_move(wave, frontier);
        }
        None
    }
}
