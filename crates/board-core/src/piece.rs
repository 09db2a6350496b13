//! Pieces: lists of moves.

use crate::geometry::Size;
use crate::moves::{every_way, Move};
use crate::tiled::engine::{AnyLeaps, Engine, Rides, ShortLeaps, Slides};
use crate::tiles::nearby::REACH;
use std::borrow::Cow;
use std::collections::HashSet;

/// A list of [`Move`]s. Pieces that have the same moves, in any order, get the same formulas.
#[derive(Clone, Debug)]
pub struct Piece {
    /// None stands still, and none comes twice.
    moves: Cow<'static, [Move]>,
    pub(crate) landings: Landings,
    /// Each constant and constructor names the least engine that its pieces need, so a bundle holds no other.
    pub(crate) engine: &'static dyn Engine,
}

/// What is known of where a piece's moves land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landings {
    /// All are plain leaps within [`REACH`].
    Near,
    Distinct,
    /// Two may land on one square.
    Shared,
}

#[rustfmt::skip]
impl Piece {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self::leaping(&[
        Move::leap(-2, -1), Move::leap(-2, 1), Move::leap(-1, -2), Move::leap(-1, 2),
        Move::leap(1, -2), Move::leap(1, 2), Move::leap(2, -1), Move::leap(2, 1),
    ]);

    /// The knight's eight leaps and the four of the (2, 2) leaper. Nothing hobbles it.
    pub const HORSE: Self = Self::leaping(&[
        Move::leap(-2, -2), Move::leap(-2, -1), Move::leap(-2, 1), Move::leap(-2, 2),
        Move::leap(-1, -2), Move::leap(-1, 2), Move::leap(1, -2), Move::leap(1, 2),
        Move::leap(2, -2), Move::leap(2, -1), Move::leap(2, 1), Move::leap(2, 2),
    ]);

    /// One step in any of eight directions.
    pub const KING: Self = Self::leaping(&[
        Move::leap(-1, -1), Move::leap(-1, 0), Move::leap(-1, 1), Move::leap(0, -1),
        Move::leap(0, 1), Move::leap(1, -1), Move::leap(1, 0), Move::leap(1, 1),
    ]);

    /// The rook and the bishop in one.
    pub const QUEEN: Self = Self::riding(&Slides, &[
        Move::ride(-1, -1), Move::ride(-1, 0), Move::ride(-1, 1), Move::ride(0, -1),
        Move::ride(0, 1), Move::ride(1, -1), Move::ride(1, 0), Move::ride(1, 1),
    ]);

    /// The (0, 1) rider.
    pub const ROOK: Self = Self::riding(&Slides, &[
        Move::ride(-1, 0), Move::ride(0, -1), Move::ride(0, 1), Move::ride(1, 0),
    ]);

    /// The (1, 1) rider.
    pub const BISHOP: Self = Self::riding(&Slides, &[
        Move::ride(-1, -1), Move::ride(-1, 1), Move::ride(1, -1), Move::ride(1, 1),
    ]);

    /// The (0, 1) leaper: the walker of an ordinary maze.
    pub const WAZIR: Self = Self::leaping(&[
        Move::leap(-1, 0), Move::leap(0, -1), Move::leap(0, 1), Move::leap(1, 0),
    ]);

    /// The (1, 1) leaper.
    pub const FERZ: Self = Self::leaping(&[
        Move::leap(-1, -1), Move::leap(-1, 1), Move::leap(1, -1), Move::leap(1, 1),
    ]);

    /// The horse of xiangqi: a knight that is hobbled by a blocked square next to it along the leap's long axis.
    ///
    /// The way back has another leg, so a leap cannot always be undone.
    pub const XIANGQI_HORSE: Self = Self::riding(&Rides, &[
        Move::leap(-2, -1).hobbled_by(-1, 0), Move::leap(-2, 1).hobbled_by(-1, 0),
        Move::leap(-1, -2).hobbled_by(0, -1), Move::leap(-1, 2).hobbled_by(0, 1),
        Move::leap(1, -2).hobbled_by(0, -1), Move::leap(1, 2).hobbled_by(0, 1),
        Move::leap(2, -1).hobbled_by(1, 0), Move::leap(2, 1).hobbled_by(1, 0),
    ]);

    /// The elephant of xiangqi: the (2, 2) leaper, hobbled by the square between. For the river, use half a board.
    pub const XIANGQI_ELEPHANT: Self = Self::riding(&Rides, &[
        Move::leap(-2, -2).hobbled_by(-1, -1), Move::leap(-2, 2).hobbled_by(-1, 1),
        Move::leap(2, -2).hobbled_by(1, -1), Move::leap(2, 2).hobbled_by(1, 1),
    ]);
}

impl Piece {
    const fn leaping(moves: &'static [Move]) -> Self {
        Self { moves: Cow::Borrowed(moves), landings: Landings::Near, engine: &ShortLeaps }
    }

    const fn riding(engine: &'static dyn Engine, moves: &'static [Move]) -> Self {
        Self { moves: Cow::Borrowed(moves), landings: Landings::Distinct, engine }
    }

    fn collected(engine: &'static dyn Engine, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut seen = HashSet::new();
        let moves: Vec<Move> = moves.into_iter().filter(|way| way.goes_somewhere() && seen.insert(*way)).collect();
        let overlaps = |way: &Move| moves.iter().any(|other| other != way && other.heads_like(way));
        let landings = if moves.iter().all(|way| way.is_plain_leap() && way.offset.length() <= u64::from(REACH)) {
            Landings::Near
        } else if moves.iter().any(|way| !way.is_plain_leap() && overlaps(way)) {
            Landings::Shared
        } else {
            Landings::Distinct
        };
        Self { moves: Cow::Owned(moves), landings, engine }
    }

    /// A piece with exactly these moves: no mirror images are added. A move that goes nowhere is dropped.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Self {
        let piece = Self::collected(&Rides, moves);
        if piece.has_only_leaps() {
            return Self { engine: &AnyLeaps, ..piece };
        }
        piece
    }

    /// The piece with exactly these leaps, each as `(dx, dy)`: a change of column, and one of row.
    pub fn leaps(offsets: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self::collected(&AnyLeaps, offsets.into_iter().map(|(dx, dy)| Move::leap(dx, dy)))
    }

    /// The piece that leaps to any square within `reach` rows and columns. With 2, that is the 5×5 block around it.
    pub fn leaps_within(reach: u8) -> Self {
        let reach = i64::from(reach);
        Self::leaps((-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy))))
    }

    /// The piece that leaps `a` along one axis and `b` along the other, in every direction.
    pub fn leaper(a: u32, b: u32) -> Self {
        Self::collected(&AnyLeaps, every_way(a.into(), b.into()).map(|step| Move::leap(step.dx, step.dy)))
    }

    /// The piece that repeats an (`a`, `b`) leap in a line until an edge or a blocked square stops it.
    pub fn rider(a: u32, b: u32) -> Self {
        Self::collected(&Slides, every_way(a.into(), b.into()).map(|step| Move::ride(step.dx, step.dy)))
    }

    /// The piece that repeats one of this piece's steps from 1 to `range` times in a line.
    pub fn up_to(&self, range: u32) -> Self {
        Self::collected(&Rides, self.moves().iter().map(|way| way.up_to(range)))
    }

    /// The piece that can move as either.
    pub fn union(&self, other: &Self) -> Self {
        let more_demanding = if self.has_only_leaps() { other } else { self };
        Self::collected(more_demanding.engine.widened(), [self.moves(), other.moves()].concat())
    }

    /// The moves, in the order in which they were given. Those of a constant ascend by `dx`, and then by `dy`.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The piece whose moves undo this one's.
    pub(crate) fn reversed(&self) -> Self {
        Self::collected(self.engine, self.moves().iter().map(|way| way.reversed()))
    }

    fn has_only_leaps(&self) -> bool {
        self.moves().iter().all(Move::is_plain_leap)
    }

    /// Whether it has only plain leaps, and can undo each.
    pub(crate) fn is_two_way_leaper(&self) -> bool {
        self.has_only_leaps() && self.moves().iter().all(|way| self.moves().contains(&way.reversed()))
    }

    /// The moves whose step fits on a board of this size.
    pub(crate) fn moves_within(&self, size: Size) -> Vec<Move> {
        let fits = |way: &Move| {
            way.offset.dx.unsigned_abs() < u64::from(size.width)
                && way.offset.dy.unsigned_abs() < u64::from(size.height)
        };
        self.moves.iter().copied().filter(fits).collect()
    }
}
