//! The questions that a board refuses, and the checks that refuse them.

use crate::geometry::{Size, Square};
use std::{error::Error, fmt};

/// Why a board or grid refused a request. A size that is too large is refused before it is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The square lies outside a board of this size.
    OffBoard(Square, Size),
    /// The request needs storage for more than [`Size::MAX_STORED_AREA`] squares.
    TooLarge(Size),
    /// The question has no answer that is sure to be right, for this reason.
    Refused(&'static str),
    /// A route goes from the first square to the second, and its [`Steps`](crate::Steps) have no name for that.
    UnnamedStep(Square, Square),
    /// This row, counted from 0, is longer or shorter than the first.
    UnevenRow(u32),
    /// A search has more [`Layers`](crate::Layers) than this, the most for its map.
    TooManyLayers(u32),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OffBoard(square, Size { width, height }) => {
                write!(f, "{square} is off the {width}x{height} board")
            }
            Self::TooLarge(Size { width, height }) => {
                write!(f, "the {width}x{height} board has over 10^8 squares, too many to search")
            }
            Self::Refused(reason) => f.write_str(reason),
            Self::UnnamedStep(from, to) => write!(f, "the step from {from} to {to} has no name"),
            Self::TooManyLayers(most) => write!(f, "the search has over {most} layers, too many for this map"),
            Self::UnevenRow(row) => write!(f, "row {row} is not as long as row 0"),
        }
    }
}

impl Error for BoardError {}

pub(crate) fn check_storable(size: Size) -> Result<(), BoardError> {
    if size.area() > Size::MAX_STORED_AREA {
        return Err(BoardError::TooLarge(size));
    }
    Ok(())
}

#[inline]
pub(crate) fn check_contains(size: Size, squares: &[Square]) -> Result<(), BoardError> {
    match squares.iter().find(|&&square| !size.contains(square)) {
        Some(&outside) => Err(BoardError::OffBoard(outside, size)),
        None => Ok(()),
    }
}
