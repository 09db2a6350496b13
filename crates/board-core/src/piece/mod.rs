//! Pieces as data.

pub(crate) mod near;

use crate::geometry::{Offset, Size};
use near::NearLeaps;
use std::{borrow::Cow, cmp::Reverse};

/// One way to move: an offset, taken from one to `range` times in a line.
///
/// Each step must land on an open square. What a single step passes over does not matter, unless the
/// move is [hobbled](Self::hobbled_by).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// One step.
    pub offset: Offset,
    /// The most steps in one move.
    pub range: u32,
    /// A step cannot be taken if the square at this offset from where it starts is blocked.
    pub(crate) leg: Option<Offset>,
}

impl Move {
    /// A single step.
    pub const fn leap(dx: i64, dy: i64) -> Self {
        Self { offset: Offset::new(dx, dy), range: 1, leg: None }
    }

    /// As many steps as any board has room for.
    pub const fn ride(dx: i64, dy: i64) -> Self {
        Self { offset: Offset::new(dx, dy), range: u32::MAX, leg: None }
    }

    /// This move, with at most `range` steps.
    pub const fn up_to(self, range: u32) -> Self {
        Self { range, ..self }
    }

    /// This move, hobbled by a blocked square at (`dx`, `dy`) from where a step starts. An edge hobbles nothing.
    pub const fn hobbled_by(self, dx: i64, dy: i64) -> Self {
        Self { leg: Some(Offset::new(dx, dy)), ..self }
    }

    /// The move that undoes this one. The same square hobbles both.
    pub(crate) fn reversed(self) -> Self {
        let Offset { dx, dy } = self.offset;
        let leg = self.leg.map(|leg| Offset::new(leg.dx.saturating_sub(dx), leg.dy.saturating_sub(dy)));
        Self { offset: self.offset.reversed(), leg, ..self }
    }

    pub(crate) fn goes_somewhere(&self) -> bool {
        self.range > 0 && self.offset != Offset::new(0, 0)
    }

    pub(crate) fn legs(&self) -> impl Iterator<Item = Offset> {
        self.leg.into_iter()
    }

    pub(crate) fn has_legs(&self) -> bool {
        self.leg.is_some()
    }

    /// Whether it is a single step that nothing hobbles.
    pub(crate) fn is_plain_leap(&self) -> bool {
        self.range == 1 && self.leg.is_none()
    }

    /// Whether this move can be made wherever `other` can.
    fn covers(&self, other: &Self) -> bool {
        self.offset == other.offset && self.range >= other.range && (self.leg.is_none() || self.leg == other.leg)
    }
}

/// A set of [`Move`]s. Pieces with the same moves are equal, and get the same formulas and fast paths.
///
/// ```
/// # use board_core::{Move, Piece};
/// assert_eq!(Piece::leaper(1, 2), Piece::KNIGHT);
/// assert_eq!(Piece::ROOK.union(&Piece::BISHOP), Piece::QUEEN);
///
/// let nightrider = Piece::rider(1, 2);
/// let lance = Piece::new([Move::ride(0, 1)]); // One way only.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// In ascending order of offset, and none that stands still or that another covers.
    moves: Cow<'static, [Move]>,
    near_leaps: Option<NearLeaps>,
}

#[rustfmt::skip]
impl Piece {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self::listed(&[
        Move::leap(-2, -1), Move::leap(-2, 1), Move::leap(-1, -2), Move::leap(-1, 2),
        Move::leap(1, -2), Move::leap(1, 2), Move::leap(2, -1), Move::leap(2, 1),
    ]);

    /// The knight's eight leaps and the four of the (2, 2) leaper. Nothing hobbles it.
    pub const HORSE: Self = Self::listed(&[
        Move::leap(-2, -2), Move::leap(-2, -1), Move::leap(-2, 1), Move::leap(-2, 2),
        Move::leap(-1, -2), Move::leap(-1, 2), Move::leap(1, -2), Move::leap(1, 2),
        Move::leap(2, -2), Move::leap(2, -1), Move::leap(2, 1), Move::leap(2, 2),
    ]);

    /// One step in any of eight directions.
    pub const KING: Self = Self::listed(&[
        Move::leap(-1, -1), Move::leap(-1, 0), Move::leap(-1, 1), Move::leap(0, -1),
        Move::leap(0, 1), Move::leap(1, -1), Move::leap(1, 0), Move::leap(1, 1),
    ]);

    /// The rook and the bishop in one.
    pub const QUEEN: Self = Self::listed(&[
        Move::ride(-1, -1), Move::ride(-1, 0), Move::ride(-1, 1), Move::ride(0, -1),
        Move::ride(0, 1), Move::ride(1, -1), Move::ride(1, 0), Move::ride(1, 1),
    ]);

    /// The (0, 1) rider.
    pub const ROOK: Self = Self::listed(&[Move::ride(-1, 0), Move::ride(0, -1), Move::ride(0, 1), Move::ride(1, 0)]);

    /// The (1, 1) rider.
    pub const BISHOP: Self = Self::listed(&[Move::ride(-1, -1), Move::ride(-1, 1), Move::ride(1, -1), Move::ride(1, 1)]);

    /// The (0, 1) leaper: the walker of an ordinary maze.
    pub const WAZIR: Self = Self::listed(&[Move::leap(-1, 0), Move::leap(0, -1), Move::leap(0, 1), Move::leap(1, 0)]);

    /// The (1, 1) leaper.
    pub const FERZ: Self = Self::listed(&[Move::leap(-1, -1), Move::leap(-1, 1), Move::leap(1, -1), Move::leap(1, 1)]);

    /// The horse of xiangqi: a knight that is hobbled by a blocked square next to it along the leap's long axis.
    ///
    /// The way back has another leg, so a leap cannot always be undone.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let mut board = Board::open(Size::new(2, 3));
    /// board.block(Square::new(0, 1))?;
    /// let (a1, b3) = (Square::new(0, 0), Square::new(1, 2));
    /// assert_eq!(board.fewest_moves(&Piece::XIANGQI_HORSE, a1, b3)?, None);
    /// assert_eq!(board.fewest_moves(&Piece::XIANGQI_HORSE, b3, a1)?, Some(1));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    pub const XIANGQI_HORSE: Self = Self::listed(&[
        Move::leap(-2, -1).hobbled_by(-1, 0), Move::leap(-2, 1).hobbled_by(-1, 0),
        Move::leap(-1, -2).hobbled_by(0, -1), Move::leap(-1, 2).hobbled_by(0, 1),
        Move::leap(1, -2).hobbled_by(0, -1), Move::leap(1, 2).hobbled_by(0, 1),
        Move::leap(2, -1).hobbled_by(1, 0), Move::leap(2, 1).hobbled_by(1, 0),
    ]);

    /// The elephant of xiangqi: the (2, 2) leaper, hobbled by the square between. For the river, use half a board.
    pub const XIANGQI_ELEPHANT: Self = Self::listed(&[
        Move::leap(-2, -2).hobbled_by(-1, -1), Move::leap(-2, 2).hobbled_by(-1, 1),
        Move::leap(2, -2).hobbled_by(1, -1), Move::leap(2, 2).hobbled_by(1, 1),
    ]);
}

impl Piece {
    const fn listed(moves: &'static [Move]) -> Self {
        Self { near_leaps: NearLeaps::of(moves), moves: Cow::Borrowed(moves) }
    }

    /// A piece with exactly these moves: no mirror images are added. A move that goes nowhere is dropped.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut moves: Vec<Move> = moves.into_iter().collect();
        moves.retain(Move::goes_somewhere);
        // A move now comes after any that covers it.
        moves.sort_unstable_by_key(|way| (way.offset, way.leg, Reverse(way.range)));
        let mut kept: Vec<Move> = Vec::new();
        for way in moves {
            let mut same_offset = kept.iter().rev().take_while(|earlier| earlier.offset == way.offset);
            if !same_offset.any(|earlier| earlier.covers(&way)) {
                kept.push(way);
            }
        }
        Self { near_leaps: NearLeaps::of(&kept), moves: Cow::Owned(kept) }
    }

    /// The piece with exactly these leaps, each as `(dx, dy)`: a change of column, and one of row.
    pub fn leaps(offsets: impl IntoIterator<Item = (i64, i64)>) -> Self {
        Self::new(offsets.into_iter().map(|(dx, dy)| Move::leap(dx, dy)))
    }

    /// The piece that leaps to any square within `reach` rows and columns. With 2, that is the 5×5 block around it.
    pub fn leaps_within(reach: u8) -> Self {
        let reach = i64::from(reach);
        Self::leaps((-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy))))
    }

    /// The piece that leaps `a` along one axis and `b` along the other, in every direction.
    pub fn leaper(a: u32, b: u32) -> Self {
        Self::symmetric(Move::leap(a.into(), b.into()))
    }

    /// The piece that repeats an (`a`, `b`) leap in a line until an edge or a blocked square stops it.
    pub fn rider(a: u32, b: u32) -> Self {
        Self::symmetric(Move::ride(a.into(), b.into()))
    }

    fn symmetric(model: Move) -> Self {
        Self::new(model.offset.symmetries().map(|offset| Move { offset, ..model }))
    }

    /// The piece that repeats one of this piece's steps from 1 to `range` times in a line.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let size = Size::new(8, 1);
    /// assert_eq!(Board::open(size).search(&Piece::ROOK.up_to(3), Square::new(0, 0), size.last_square())?, Some(3));
    /// assert_eq!(Piece::WAZIR.up_to(3), Piece::ROOK.up_to(3));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    pub fn up_to(&self, range: u32) -> Self {
        Self::new(self.moves().iter().map(|way| way.up_to(range)))
    }

    /// The piece that can move as either.
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.moves().iter().chain(other.moves()).copied())
    }

    /// The moves, in ascending order of offset.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The piece whose moves undo this one's.
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.moves().iter().map(|way| way.reversed()))
    }

    /// Whether it has only plain leaps, and can undo each.
    pub(crate) fn is_two_way_leaper(&self) -> bool {
        // The order of the offsets puts opposite leaps at opposite ends.
        let mut opposites = self.moves().iter().zip(self.moves().iter().rev());
        opposites.all(|(way, opposite)| way.is_plain_leap() && way.offset == opposite.offset.reversed())
    }

    /// The moves whose step fits on a board of this size.
    pub(crate) fn moves_within(&self, size: Size) -> Vec<Move> {
        let fits = |way: &Move| {
            way.offset.dx.unsigned_abs() < u64::from(size.width)
                && way.offset.dy.unsigned_abs() < u64::from(size.height)
        };
        self.moves().iter().copied().filter(fits).collect()
    }

    #[inline]
    pub(crate) fn near_leaps(&self) -> Option<NearLeaps> {
        self.near_leaps
    }
}
