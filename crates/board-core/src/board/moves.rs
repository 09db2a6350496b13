//! Where one move leads.

use super::Board;
use crate::geometry::{Offset, Square};
use crate::moves::{every_way, Move};
use crate::piece::{Landings, Piece};
use crate::tiles::nearby::REACH;
use crate::tiles::shape::each_bit;
use arrayvec::ArrayVec;
use std::collections::HashSet;
use std::slice;

impl Board {
    /// The open squares that share a side with `square`: up to four, in reading order.
    #[inline]
    pub fn beside(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.size().beside(square).filter(move |&to| !self.blocked.contains(to))
    }

    /// The open squares that share a side or a corner with `square`: up to eight, in reading order.
    #[inline]
    pub fn around(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.size().around(square).filter(move |&to| !self.blocked.contains(to))
    }

    /// The open squares that `leap` and its turns and mirror images reach from `from`, column by column. O(1).
    ///
    /// This is the call for backtracking: the list does not borrow the board, and `from` itself may be blocked.
    /// It is quickest with a constant leap of up to 3, and in a loop over a reference to the list.
    ///
    /// ```
    /// # use board_core::{Board, Offset, Size, Square};
    /// let from_corner = Board::open(Size::new(8, 8)).neighbours(Square::new(0, 0), Offset::new(1, 2));
    /// assert_eq!(from_corner[..], [Square::new(1, 2), Square::new(2, 1)]);
    /// ```
    #[inline(always)]
    pub fn neighbours(&self, from: Square, leap: Offset) -> ArrayVec<Square, 8> {
        let leaps = every_way(leap.dx, leap.dy);
        let is_near = leaps[7].dx <= i64::from(REACH);
        let near = if is_near { self.blocked.leaps_that_miss(from, leaps.iter().copied()) } else { None };
        let open = near.unwrap_or_else(|| self.try_each(from, leap));
        // Each square is written, and only then counted or not: a branch would often be mispredicted.
        let (mut squares, mut count) = (ArrayVec::from([from; 8]), 0);
        let places = squares.as_mut_slice();
        for (index, leap) in leaps.iter().enumerate() {
            let is_new = !leaps[..index].contains(leap);
            places[count] = from.nudged(*leap);
            count += (open >> index & 1) as usize * usize::from(is_new);
        }
        squares.truncate(count);
        squares
    }

    /// A bit for each way to turn `leap`, from the lowest: whether it lands on an open square.
    #[inline(never)]
    fn try_each(&self, from: Square, leap: Offset) -> u64 {
        let is_open = |&leap: &Offset| self.size().step(from, leap).is_some_and(|to| self.is_open(to));
        every_way(leap.dx, leap.dy).iter().rfold(0, |open, leap| 2 * open + u64::from(is_open(leap)))
    }

    /// The squares that `piece` reaches from `from` in one move, each once. They come in the order of its
    /// [moves](Piece::moves), and along a ride the nearest first.
    ///
    /// As for [`neighbours`](Self::neighbours), `from` itself may be blocked.
    #[inline(always)]
    pub fn destinations<'a>(&'a self, piece: &'a Piece, from: Square) -> impl Iterator<Item = Square> + 'a {
        let moves = piece.moves();
        let leaps = moves.iter().map(|leap| leap.offset);
        let near = if piece.landings == Landings::Near { self.blocked.leaps_that_miss(from, leaps) } else { None };
        let untried = if near.is_some() { &[] } else { moves };
        let given = (piece.landings == Landings::Shared).then(Box::default);
        let rays = Lines { board: self, from, untried: untried.iter(), ride: None };
        Destinations {
            near: each_bit(near.unwrap_or(0)).map(move |index| from.nudged(moves[index as usize].offset)),
            rays,
            given,
        }
    }

    /// Where one step of `way` lands, if it can be taken.
    #[inline]
    pub(super) fn step(&self, from: Square, way: &Move) -> Option<Square> {
        #[cfg(test)]
        crate::tests::count_step();
        let to = self.size().step(from, way.offset)?;
        if self.blocked.contains(to) || way.has_legs() && self.blocked.hobbles(from, way) {
            return None;
        }
        Some(to)
    }
}

/// The inner loop of a user's search. Either `near` or `rays` has all the moves. A `Chain` of them is slower.
struct Destinations<'a, N> {
    near: N,
    rays: Lines<'a>,
    /// The squares so far, if one could come again. The box keeps the rest in registers.
    #[allow(clippy::box_collection)]
    given: Option<Box<HashSet<Square>>>,
}

impl<N: Iterator<Item = Square>> Iterator for Destinations<'_, N> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if let Some(to) = self.near.next() {
            return Some(to);
        }
        loop {
            let to = self.rays.next()?;
            if self.given.as_mut().map_or(true, |given| given.insert(to)) {
                return Some(to);
            }
        }
    }
}

/// The squares that each move reaches in turn, the nearest first.
struct Lines<'a> {
    board: &'a Board,
    from: Square,
    untried: slice::Iter<'a, Move>,
    ride: Option<Underway<'a>>,
}

/// A move that has steps left.
struct Underway<'a> {
    way: &'a Move,
    at: Square,
    steps_left: u32,
}

impl Iterator for Lines<'_> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        loop {
            let Underway { way, at, steps_left } = match self.ride.take() {
                Some(ride) => ride,
                None => self.untried.next().map(|way| Underway { way, at: self.from, steps_left: way.range })?,
            };
            let Some(to) = self.board.step(at, way) else { continue };
            if steps_left > 1 {
                self.ride = Some(Underway { way, at: to, steps_left: steps_left - 1 });
            }
            return Some(to);
        }
    }
}
