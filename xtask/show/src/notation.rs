//! Sizes and squares as they are typed and printed.

use anyhow::{bail, Result};
use board_core::{Size, Square};
use std::fmt::{self, Display};

pub fn two_numbers(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn size(text: &str) -> Result<Size> {
    match two_numbers(text, &['x', 'X', '×']) {
        Some((width @ 1.., height @ 1..)) => Ok(Size::new(width, height)),
        _ => bail!("expected WIDTHxHEIGHT, such as 8x8, each from 1 to {}", u32::MAX),
    }
}

pub fn dimensions(size: Size) -> String {
    format!("{}x{}", size.width, size.height)
}

/// How squares are written. The output follows the input.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// `a1`, for boards of up to 26 columns.
    Chess,
    /// `0,0`.
    Numbers,
    /// `r1c1`, which is at the top left, as in a map. The other two start at the bottom left.
    RowAndColumn,
}

impl Notation {
    /// This notation, unless `size` has more columns than it can name.
    pub fn within(self, size: Size) -> Self {
        if self == Self::Chess && size.width > 26 {
            return Self::Numbers;
        }
        self
    }

    pub fn column(self, x: u32) -> String {
        match self {
            Self::Chess => char::from(b'a' + x as u8).into(),
            Self::Numbers => x.to_string(),
            Self::RowAndColumn => format!("c{}", u64::from(x) + 1),
        }
    }

    pub fn row(self, y: u32) -> String {
        match self {
            Self::Chess => (u64::from(y) + 1).to_string(),
            Self::Numbers => y.to_string(),
            Self::RowAndColumn => format!("r{}", u64::from(y) + 1),
        }
    }

    pub fn square(self, square: Square) -> SquareName {
        SquareName { square, notation: self }
    }

    /// The most characters in a column's label.
    pub fn column_label_width(self, size: Size) -> usize {
        self.column(size.width - 1).len()
    }

    /// The most characters in a row's label.
    pub fn row_label_width(self, size: Size) -> usize {
        self.row(size.height - 1).len()
    }

    pub fn starts_at_the_top(self) -> bool {
        self == Self::RowAndColumn
    }
}

/// Not a `String`, as a route may print 10^8 of these.
pub struct SquareName {
    square: Square,
    notation: Notation,
}

impl Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { square: Square { x, y }, notation } = *self;
        match notation {
            Notation::Chess => write!(f, "{}{}", notation.column(x), notation.row(y)),
            Notation::Numbers => write!(f, "{x},{y}"),
            Notation::RowAndColumn => write!(f, "{}{}", notation.row(y), notation.column(x)),
        }
    }
}

/// Reads `r1c3`.
pub fn row_and_column(text: &str) -> Option<Square> {
    let (row, column) = two_numbers(text.trim().strip_prefix(['r', 'R'])?, &['c', 'C'])?;
    Some(Square::new(column.checked_sub(1)?, row.checked_sub(1)?))
}

/// A square of a board that is not a map, and how it was written.
pub struct TypedSquare {
    pub square: Square,
    pub notation: Notation,
}

impl TypedSquare {
    pub fn parse(text: &str, size: Size) -> Result<Self> {
        let (square, notation) = if let Some((x, y)) = two_numbers(text, &[',']) {
            (Square::new(x, y), Notation::Numbers)
        } else if let Some(square) = Square::from_algebraic(text.trim()) {
            (square, Notation::Chess)
        } else {
            bail!("expected a square such as a1, or x,y counted from 0, found {text:?}. Marks and r1c3 need --map");
        };
        if !size.contains(square) {
            let hint = if notation == Notation::Numbers { "; x,y counts from 0" } else { "" };
            bail!("{} is off the {} board{hint}", notation.square(square), dimensions(size));
        }
        Ok(Self { square, notation })
    }
}
