//! The questions that a board refuses, and the checks that refuse them.

use crate::{Size, Square};
use std::{error::Error, fmt};

/// Why a board or grid refused a request. It is always returned before any large allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The square lies outside a board of this size.
    OffBoard(Square, Size),
    /// The request needs storage for more than [`Size::MAX_STORED_AREA`] squares.
    TooLarge(Size),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::OffBoard(_, Size { width, height }) | Self::TooLarge(Size { width, height })) = self;
        match self {
            Self::OffBoard(Square { x, y }, _) => write!(f, "({x}, {y}) is off the {width}x{height} board"),
            Self::TooLarge(_) => write!(f, "the {width}x{height} board has over 10^8 squares, too many to search"),
        }
    }
}

impl Error for BoardError {}

impl Size {
    /// The most squares that a search, a [`Grid`](crate::Grid) or a board with blocked squares can have.
    pub const MAX_STORED_AREA: u64 = 100_000_000;

    pub(crate) fn check_storable(self) -> Result<(), BoardError> {
        (self.area() <= Self::MAX_STORED_AREA).then_some(()).ok_or(BoardError::TooLarge(self))
    }

    pub(crate) fn check_contains(self, squares: &[Square]) -> Result<(), BoardError> {
        let outside = squares.iter().find(|&&square| !self.contains(square));
        outside.map_or(Ok(()), |&square| Err(BoardError::OffBoard(square, self)))
    }
}
