//! Where one move leads.

use super::Board;
use crate::geometry::{Offset, Square};
use crate::piece::{Move, Piece};
use arrayvec::ArrayVec;
use std::slice;

impl Board {
    /// The open squares that `leap` and its [images](Offset::images) reach from `from`. O(1).
    ///
    /// ```
    /// # use board_core::{Board, Offset, Size, Square};
    /// let from_corner = Board::open(Size::new(8, 8)).neighbours(Square::new(0, 0), Offset::new(1, 2));
    /// assert_eq!(from_corner[..], [Square::new(1, 2), Square::new(2, 1)]);
    /// ```
    pub fn neighbours(&self, from: Square, leap: Offset) -> ArrayVec<Square, 8> {
        leap.images().into_iter().filter_map(|offset| self.step(from, &Move::leap(offset.dx, offset.dy))).collect()
    }

    /// The squares that `piece` reaches from `from` in one move. A square that two of its moves reach comes twice.
    #[inline]
    pub fn destinations<'a>(&'a self, piece: &'a Piece, from: Square) -> impl Iterator<Item = Square> + 'a {
        self.rays(from, piece.moves())
    }

    /// The squares that each of `moves` reaches in turn, the nearest first.
    #[inline]
    pub(super) fn rays<'a>(&'a self, from: Square, moves: &'a [Move]) -> Rays<'a> {
        Rays { board: self, from, moves: moves.iter(), ride: None }
    }

    /// Where one step of `way` lands, if it can be taken.
    #[inline]
    fn step(&self, from: Square, way: &Move) -> Option<Square> {
        let to = self.size().step(from, way.offset)?;
        if self.blocked.contains(to) || self.is_hobbled(from, way) {
            return None;
        }
        Some(to)
    }

    #[inline]
    pub(super) fn is_hobbled(&self, from: Square, way: &Move) -> bool {
        way.leg.is_some_and(|leg| self.blocked.contains_at(from, leg))
    }
}

/// Written out, because `flat_map` is slow in the inner loop of a user's search.
pub(super) struct Rays<'a> {
    board: &'a Board,
    from: Square,
    moves: slice::Iter<'a, Move>,
    ride: Option<Ride<'a>>,
}

/// A move that has steps left.
struct Ride<'a> {
    way: &'a Move,
    at: Square,
    steps_left: u32,
}

impl<'a> Rays<'a> {
    #[inline]
    fn step(&mut self, Ride { way, at, steps_left }: Ride<'a>) -> Option<Square> {
        let to = self.board.step(at, way)?;
        if steps_left > 1 {
            self.ride = Some(Ride { way, at: to, steps_left: steps_left - 1 });
        }
        Some(to)
    }
}

impl Iterator for Rays<'_> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if let Some(to) = self.ride.take().and_then(|ride| self.step(ride)) {
            return Some(to);
        }
        loop {
            let way = self.moves.next()?;
            if let Some(to) = self.step(Ride { way, at: self.from, steps_left: way.range }) {
                return Some(to);
            }
        }
    }
}
