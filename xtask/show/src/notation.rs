//! Sizes, squares and ranges of lines, as they are typed and printed.

use anyhow::{bail, ensure, Result};
use board_core::{Size, Square};
use std::ops::RangeInclusive;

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

/// Reads `2-6`, or `2` for one line.
pub fn lines(text: &str) -> Result<RangeInclusive<usize>> {
    let one_line = text.trim().parse().ok().map(|line| (line, line));
    match two_numbers(text, &['-']).or(one_line) {
        Some((first @ 1.., last)) if first <= last => Ok(first as usize..=last as usize),
        _ => bail!("expected FIRST-LAST, such as 2-6, with lines counted from 1"),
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

    pub fn square(self, Square { x, y }: Square) -> String {
        match self {
            Self::Chess => self.column(x) + &self.row(y),
            Self::Numbers => format!("{x},{y}"),
            Self::RowAndColumn => self.row(y) + &self.column(x),
        }
    }

    /// The most characters in a row's label.
    pub fn row_label_width(self, size: Size) -> usize {
        self.row(size.height - 1).len()
    }

    pub fn starts_at_the_top(self) -> bool {
        self == Self::RowAndColumn
    }
}

/// Reads `r1c3`.
pub fn row_and_column(text: &str) -> Option<Square> {
    let (row, column) = two_numbers(text.trim().strip_prefix(['r', 'R'])?, &['c', 'C'])?;
    Some(Square::new(column.checked_sub(1)?, row.checked_sub(1)?))
}

/// Reads a square of a board that is not a map. The notation is the one to answer in.
pub fn square(text: &str, size: Size) -> Result<(Square, Notation)> {
    if let Some((x, y)) = two_numbers(text, &[',']) {
        ensure!(size.contains(Square::new(x, y)), "{x},{y} is off the {} board; x,y counts from 0", dimensions(size));
        return Ok((Square::new(x, y), Notation::Numbers));
    }
    let Some(square) = Square::from_algebraic(text.trim()) else {
        bail!("expected a square such as a1, or x,y counted from 0, found {text:?}. Marks and r1c3 need --map");
    };
    ensure!(size.contains(square), "{} is off the {} board", Notation::Chess.square(square), dimensions(size));
    Ok((square, if size.width > 26 { Notation::Numbers } else { Notation::Chess }))
}

/// Where a route may start, or where it may finish.
pub struct End {
    /// Printable text.
    pub name: String,
    /// At least one.
    pub squares: Vec<Square>,
}

impl End {
    pub fn at(square: Square, notation: Notation) -> Self {
        Self { name: notation.square(square), squares: vec![square] }
    }
}
