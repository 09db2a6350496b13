//! Where one move leads.

use super::Board;
use crate::geometry::{Offset, Square};
use crate::piece::near::NearLeaps;
use crate::piece::{Move, Piece};
use arrayvec::ArrayVec;
use std::slice;

impl Board {
    /// The open squares that share a side with `square`: up to four, in reading order.
    ///
    /// ```
    /// # use board_core::{Board, Size, Square};
    /// let mut board = Board::open(Size::new(3, 3));
    /// board.block(Square::new(1, 0))?;
    /// assert!(board.beside(Square::new(0, 0)).eq([Square::new(0, 1)]));
    /// assert!(board.around(Square::new(0, 0)).eq([Square::new(0, 1), Square::new(1, 1)]));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    #[inline]
    pub fn beside(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.size().beside(square).filter(move |&to| !self.blocked.contains(to))
    }

    /// The open squares that share a side or a corner with `square`: up to eight, in reading order.
    #[inline]
    pub fn around(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.size().around(square).filter(move |&to| !self.blocked.contains(to))
    }

    /// The open squares that `leap` and its [images](Offset::images) reach from `from`, in ascending order. O(1).
    ///
    /// This is the call for backtracking: the list does not borrow the board, and **`from` itself may be blocked**.
    /// It is quickest with a constant leap of up to 3, and in a loop over a reference to the list.
    ///
    /// ```
    /// # use board_core::{Board, Offset, Size, Square};
    /// let from_corner = Board::open(Size::new(8, 8)).neighbours(Square::new(0, 0), Offset::new(1, 2));
    /// assert_eq!(from_corner[..], [Square::new(1, 2), Square::new(2, 1)]);
    /// ```
    #[inline]
    pub fn neighbours(&self, from: Square, leap: Offset) -> ArrayVec<Square, 8> {
        let moves = leap.symmetries().map(|image| Move::leap(image.dx, image.dy));
        match self.open_leaps(NearLeaps::of(&moves), from) {
            Some(near) => landings(from, near),
            None => self.far_neighbours(from, leap),
        }
    }

    fn far_neighbours(&self, from: Square, leap: Offset) -> ArrayVec<Square, 8> {
        let landings = leap.images().into_iter().filter_map(|offset| self.size().step(from, offset));
        landings.filter(|&to| !self.blocked.contains(to)).collect()
    }

    /// The squares that `piece` reaches from `from` in one move. A square that two of its moves reach comes twice.
    ///
    /// **It does not ask whether `from` is blocked.** Before a [`Search`](crate::Search) from a start that may be, test
    /// it with [`is_open`](Self::is_open).
    #[inline]
    pub fn destinations<'a>(&'a self, piece: &'a Piece, from: Square) -> impl Iterator<Item = Square> + 'a {
        let near = self.open_leaps(piece.near_leaps(), from);
        let untried = if near.is_some() { &[] } else { piece.moves() };
        let rays = Rays { board: self, from, untried: untried.iter(), ride: None };
        Destinations { from, near: near.unwrap_or(NearLeaps(0)), rays }
    }

    /// Where one step of `way` lands, if it can be taken.
    #[inline]
    pub(super) fn step(&self, from: Square, way: &Move) -> Option<Square> {
        #[cfg(test)]
        crate::work::count_step();
        let to = self.size().step(from, way.offset)?;
        if self.blocked.contains(to) || self.is_hobbled(from, way) {
            return None;
        }
        Some(to)
    }

    /// Those of `leaps` that land on open squares, all at once. `None` where they must be tried one by one.
    #[inline]
    fn open_leaps(&self, leaps: Option<NearLeaps>, from: Square) -> Option<NearLeaps> {
        self.blocked.leaps_that_miss(leaps?, from)
    }

    #[inline]
    pub(super) fn is_hobbled(&self, from: Square, way: &Move) -> bool {
        way.leg.is_some_and(|leg| self.blocked.contains_at(from, leg))
    }
}

#[inline]
fn landings(from: Square, mut leaps: NearLeaps) -> ArrayVec<Square, 8> {
    // With `push`, or an index that can panic, the compiler unrolls the loop into much slower code.
    let (mut squares, mut count) = (ArrayVec::from([from; 8]), 0);
    let places = squares.as_mut_slice();
    while let Some(offset) = leaps.pop() {
        places[count % 8] = from + offset;
        count += 1;
    }
    squares.truncate(count);
    squares
}

/// The inner loop of a user's search. Either `near` or `rays` has all the moves.
struct Destinations<'a> {
    from: Square,
    near: NearLeaps,
    rays: Rays<'a>,
}

impl Iterator for Destinations<'_> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        match self.near.pop() {
            Some(offset) => Some(self.from + offset),
            None => self.rays.next(),
        }
    }
}

/// The squares that each move reaches in turn, the nearest first.
struct Rays<'a> {
    board: &'a Board,
    from: Square,
    untried: slice::Iter<'a, Move>,
    ride: Option<Ride<'a>>,
}

/// A move that has steps left.
struct Ride<'a> {
    way: &'a Move,
    at: Square,
    steps_left: u32,
}

impl Rays<'_> {
    #[inline]
    fn next(&mut self) -> Option<Square> {
        loop {
            let Ride { way, at, steps_left } = match self.ride.take() {
                Some(ride) => ride,
                None => self.untried.next().map(|way| Ride { way, at: self.from, steps_left: way.range })?,
            };
            let Some(to) = self.board.step(at, way) else { continue };
            if steps_left > 1 {
                self.ride = Some(Ride { way, at: to, steps_left: steps_left - 1 });
            }
            return Some(to);
        }
    }
}
