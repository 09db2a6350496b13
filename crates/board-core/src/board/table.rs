//! The counts that a search leaves behind, and the routes that follow from them.

use super::Board;
use crate::geometry::{Size, Square};
use crate::moves::Move;
use crate::tiled::layout::{Layout, Patch};

/// The fewest moves to each square that a search has reached.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    size: Size,
    /// Row by row, one more than the fewest moves, or 0. Zeroed memory costs nothing until it is touched.
    counts: Vec<u32>,
}

impl Counts {
    /// For a size that can be stored.
    pub fn new(size: Size) -> Self {
        Self { size, counts: vec![0; size.area() as usize] }
    }

    #[inline]
    pub fn set(&mut self, layout: Layout, patch: Patch, moves: Option<u32>) {
        let count = moves.map_or(0, |moves| moves + 1);
        for square in layout.squares(patch) {
            self.counts[self.size.squares_before(square) as usize] = count;
        }
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        if !self.size.contains(square) {
            return None;
        }
        self.counts[self.size.squares_before(square) as usize].checked_sub(1)
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>> + '_> {
        self.counts.chunks(self.size.width.max(1) as usize).map(|row| row.iter().map(|count| count.checked_sub(1)))
    }

    /// The route by `moves` from a start of the search to `goal`.
    pub fn route_to(&self, board: &Board, moves: &[Move], goal: Square) -> Option<Vec<Square>> {
        let backwards: Vec<Move> = moves.iter().rev().map(|way| way.reversed()).collect();
        let mut route = self.descend(board, &backwards, goal)?;
        route.reverse();
        Some(route)
    }

    /// The squares from `from` to a start, each time by the first of `moves` that lowers the count.
    pub fn descend(&self, board: &Board, moves: &[Move], from: Square) -> Option<Vec<Square>> {
        let (mut at, mut route) = (from, vec![from]);
        while let count @ 1.. = self.get(at)? {
            at = moves.iter().find_map(|way| self.lower(board, way, at, count))?;
            route.push(at);
        }
        Some(route)
    }

    fn lower(&self, board: &Board, way: &Move, from: Square, count: u32) -> Option<Square> {
        let mut at = from;
        for _ in 0..way.range {
            at = board.step(at, way)?;
            // Such a ride passes only squares with the same count. Stopping at any other keeps a whole route linear.
            if self.get(at)? != count {
                break;
            }
        }
        (self.get(at)? < count).then_some(at)
    }
}
