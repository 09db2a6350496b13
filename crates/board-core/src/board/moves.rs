//! Where one move leads.

use super::Board;
use crate::geometry::{Offset, Square};
use crate::piece::{Move, Piece};
use arrayvec::ArrayVec;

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
        Destinations { board: self, from, untried: piece.moves(), batch: &[], open: 0, ride: None }
    }

    /// Where one step of `way` lands, if it can be taken.
    #[inline]
    pub(super) fn step(&self, from: Square, way: &Move) -> Option<Square> {
        let to = self.size().step(from, way.offset)?;
        if self.blocked.contains(to) || self.is_hobbled(from, way) {
            return None;
        }
        Some(to)
    }

    /// A bit for each of up to 64 moves, from the lowest: whether its first step lands on an open square.
    #[inline]
    fn open_landings(&self, from: Square, moves: &[Move]) -> u64 {
        let is_open = |way: &Move| self.size().step(from, way.offset).is_some_and(|to| !self.blocked.contains(to));
        moves.iter().rev().fold(0, |bits, way| bits << 1 | u64::from(is_open(way)))
    }

    #[inline]
    pub(super) fn is_hobbled(&self, from: Square, way: &Move) -> bool {
        way.leg.is_some_and(|leg| self.blocked.contains_at(from, leg))
    }
}

/// The inner loop of a user's search. It tests a batch of moves at once, so random obstacles mispredict no branch.
struct Destinations<'a> {
    board: &'a Board,
    from: Square,
    untried: &'a [Move],
    batch: &'a [Move],
    /// The moves of `batch` that land on an open square, and are still to come.
    open: u64,
    ride: Option<Ride<'a>>,
}

/// A move that has come as far as `at`.
#[derive(Clone, Copy)]
struct Ride<'a> {
    way: &'a Move,
    at: Square,
    steps: u32,
}

impl Iterator for Destinations<'_> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if let Some(Ride { way, at, steps }) = self.ride.take() {
            if let Some(to) = self.board.step(at, way) {
                self.ride = (steps + 1 < way.range).then_some(Ride { way, at: to, steps: steps + 1 });
                return Some(to);
            }
        }
        loop {
            while self.open == 0 {
                if self.untried.is_empty() {
                    return None;
                }
                (self.batch, self.untried) = self.untried.split_at(self.untried.len().min(64));
                self.open = self.board.open_landings(self.from, self.batch);
            }
            let way = &self.batch[self.open.trailing_zeros() as usize];
            self.open &= self.open - 1;
            if self.board.is_hobbled(self.from, way) {
                continue;
            }
            let Offset { dx, dy } = way.offset;
            let to = Square::new(self.from.x.wrapping_add(dx as u32), self.from.y.wrapping_add(dy as u32));
            if way.range > 1 {
                self.ride = Some(Ride { way, at: to, steps: 1 });
            }
            return Some(to);
        }
    }
}
