//! The breadth-first search behind every question to a board.

use super::engine::Engine;
use super::layout::Patch;
use super::walk::{is_narrow, Walker};
use super::wave::{Gait, Wave};
use crate::geometry::Square;
use crate::moves::Move;
use crate::tiles::set::SquareSet;

/// Every search starts narrow, and most are wide after this many moves.
const OPENING_MOVES: u32 = 8;

pub struct Flood {
    pub wave: Wave,
    moves: Vec<Move>,
    gait: Box<dyn Gait>,
    /// For corridors. It is made when the first is met.
    walker: Option<Walker>,
    /// The squares that the last move reached.
    frontier: Vec<Patch>,
}

impl Flood {
    /// For a board that can be stored, and `moves` that fit on it.
    pub fn new(blocked: &SquareSet, moves: Vec<Move>, engine: &dyn Engine) -> Self {
        let wave = engine.wave(&moves, blocked);
        let gait = engine.gait(&moves, blocked, wave.layout);
        Self { wave, moves, gait, walker: None, frontier: Vec::new() }
    }

    /// Runs as far as the move that reaches `goal`, which is on the board, and returns that move's number.
    pub fn run_to(&mut self, goal: Square, mut visit: impl FnMut(Patch, u32)) -> Option<u32> {
        let goal = self.wave.layout.patch(goal);
        if self.wave.unseen(goal).tile == 0 {
            return None;
        }
        self.run(|patch, moves| {
            visit(patch, moves);
            patch.meets(goal)
        })
    }

    /// Starts from what the wave has reached, and shows `visit` each square once, with its fewest moves. Once `visit`
    /// has returned `true` it is shown the rest of that move, whose number is returned.
    pub fn run(&mut self, mut visit: impl FnMut(Patch, u32) -> bool) -> Option<u32> {
        let Self { wave, moves: ways, gait, walker, frontier } = self;
        let can_walk = ways.iter().all(Move::is_plain_leap);
        wave.advance(frontier);
        let mut moves = 0;
        while !frontier.is_empty() {
            let mut is_found = false;
            for &patch in frontier.iter() {
                #[cfg(test)]
                crate::tests::count_step();
                is_found |= visit(patch, moves);
            }
            if is_found {
                return Some(moves);
            }
            moves += 1;
            if !can_walk || moves <= OPENING_MOVES || !is_narrow(frontier) {
                gait.make_move(wave, frontier);
                continue;
            }
            let walker = walker.get_or_insert_with(|| Walker::new(ways, wave.layout));
            if let [only] = &mut frontier[..] {
                if walker.follow_corridor(wave, only, &mut moves, &mut visit) {
                    return Some(moves);
                }
            }
            walker.make_move(wave, frontier);
        }
        None
    }
}
