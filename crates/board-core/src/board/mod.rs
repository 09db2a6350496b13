//! Boards: a size and the blocked squares.

pub(crate) mod distances;
pub(crate) mod layers;
mod moves;
mod nearest;
mod paid;
mod questions;
mod regions;
pub(crate) mod searcher;
mod select;
mod space;
mod table;
#[cfg(test)]
mod tests;

use crate::error::{check_contains, check_storable, BoardError};
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use crate::tiles::set::SquareSet;
use std::borrow::Borrow;

/// A rectangle of squares, some of which may be blocked.
///
/// A piece cannot stand on a blocked square, so a blocked start or goal is unreachable, even from itself.
/// The calls that list one move's squares, such as [`destinations`](Self::destinations), also list them from a blocked
/// square, as backtracking needs. A [`Search`](crate::Search) whose space is the board never stands on one.
///
/// An open board stores nothing and can have any size. Blocking costs one bit a square.
///
/// # Errors
/// A start, a goal or a square to block that is outside gives [`BoardError::OffBoard`]. To block or to search on over
/// [`Size::MAX_STORED_AREA`] squares gives [`BoardError::TooLarge`], before any work.
#[derive(Clone, Debug)]
pub struct Board {
    blocked: SquareSet,
}

impl Board {
    /// A board with nothing blocked. O(1).
    pub const fn open(size: Size) -> Self {
        Self { blocked: SquareSet::empty(size) }
    }

    /// A board on which `is_open` decides each square, row by row from `(0, 0)`: the order of a judge's input. O(area).
    /// It stops at the first error.
    pub fn try_from_fn<E>(size: Size, mut is_open: impl FnMut(Square) -> Result<bool, E>) -> Result<Self, E>
    where
        E: From<BoardError>,
    {
        check_storable(size)?;
        let mut blocked = SquareSet::stored(size);
        for square in size.squares() {
            blocked.set(square, !is_open(square)?);
        }
        Ok(Self { blocked })
    }

    /// A board on which `is_open` decides each cell of a grid. O(area).
    pub fn from_grid<T: Copy>(grid: &Grid<T>, is_open: impl Fn(T) -> bool) -> Self {
        Self { blocked: SquareSet::of_cells(grid, |cell| !is_open(cell)) }
    }

    /// Blocks `square`. The first call is O(area), and later ones O(1).
    #[inline]
    pub fn block(&mut self, square: Square) -> Result<(), BoardError> {
        check_contains(self.size(), &[square])?;
        self.blocked.insert(square)
    }

    /// Opens `square`. O(1). Once nothing is blocked, the formulas apply again.
    #[inline]
    pub fn unblock(&mut self, square: Square) -> Result<(), BoardError> {
        check_contains(self.size(), &[square])?;
        self.blocked.set(square, false);
        Ok(())
    }

    /// The extent of the board.
    pub fn size(&self) -> Size {
        self.blocked.size()
    }

    /// Whether `square` is on the board and not blocked.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.size().contains(square) && !self.blocked.contains(square)
    }
}

/// One square, or any iterator, array or slice of squares. A search begins on all of them at once.
pub trait Starts {
    /// Each of the squares.
    fn squares(self) -> impl Iterator<Item = Square>;
}

impl Starts for Square {
    fn squares(self) -> impl Iterator<Item = Square> {
        std::iter::once(self)
    }
}

impl<I: IntoIterator<Item = S>, S: Borrow<Square>> Starts for I {
    fn squares(self) -> impl Iterator<Item = Square> {
        self.into_iter().map(|square| *square.borrow())
    }
}
