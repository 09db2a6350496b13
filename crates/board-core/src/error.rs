//! The questions that a board refuses, and the checks that refuse them.

use crate::geometry::{Size, Square};
use std::{error::Error, fmt};

/// Why a board or grid refused a request. A size that is too large is refused before it is allocated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The square lies outside a board of this size.
    OffBoard(Square, Size),
    /// The request needs storage for more than [`Size::MAX_STORED_AREA`] squares, or a grid of over 1 GiB.
    TooLarge(Size),
    /// The request has no answer that is sure to be right, for this reason.
    Refused(String),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OffBoard(Square { x, y }, Size { width, height }) => {
                write!(f, "row {y}, column {x} (from 0) is off the board of {height} rows and {width} columns")
            }
            Self::TooLarge(Size { width, height }) => {
                write!(f, "the {width}x{height} board needs over 10^8 squares or 1 GiB, too much to store")
            }
            Self::Refused(reason) => f.write_str(reason),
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

/// The bundler sets this flag where a judge's size limit leaves no room for messages. An error then has no text and
/// nothing goes to standard error, so the compiler drops the wording. Exit statuses stay the same.
pub(crate) const IS_WORDLESS: bool = cfg!(board_core_wordless);

/// The text of a message. It is inlined, so that a wordless build also drops the code that formats its values.
#[inline(always)]
pub(crate) fn wording(text: fmt::Arguments) -> String {
    if IS_WORDLESS {
        return String::new();
    }
    fmt::format(text)
}
