//! Where one move leads.

use super::Board;
use crate::geometry::{Offset, Square};
use crate::piece::near::NearLeaps;
use crate::piece::{Move, Piece};
use crate::tiles::shape::transpose;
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
        let near = self.open_near_leaps(piece, from);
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

    /// Those of a piece's near leaps that land on open squares, all at once. `None` for other pieces, and near an edge.
    #[inline]
    fn open_near_leaps(&self, piece: &Piece, from: Square) -> Option<NearLeaps> {
        const REACH: u32 = NearLeaps::REACH;
        let NearLeaps(leaps) = piece.near_leaps()?;
        let corner = Square::new(from.x.checked_sub(REACH)?, from.y.checked_sub(REACH)?);
        self.size().step(from, Offset::new(REACH.into(), REACH.into()))?;
        Some(NearLeaps(leaps & !transpose(self.blocked.window(corner))))
    }

    #[inline]
    pub(super) fn is_hobbled(&self, from: Square, way: &Move) -> bool {
        way.leg.is_some_and(|leg| self.blocked.contains_at(from, leg))
    }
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
        let NearLeaps(bits) = &mut self.near;
        if *bits == 0 {
            return self.rays.next();
        }
        let bit = bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(Square::new(self.from.x + bit / 8 - NearLeaps::REACH, self.from.y + bit % 8 - NearLeaps::REACH))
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
