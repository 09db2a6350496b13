//! Sizes and squares as they are typed and printed.

use anyhow::{bail, Result};
use board_core::{Size, Square};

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
        }
    }

    pub fn row(self, y: u32) -> String {
        match self {
            Self::Chess => (u64::from(y) + 1).to_string(),
            Self::Numbers => y.to_string(),
        }
    }

    pub fn square(self, Square { x, y }: Square) -> String {
        match self {
            Self::Chess => format!("{}{}", self.column(x), self.row(y)),
            Self::Numbers => format!("{x},{y}"),
        }
    }
}

/// A square, and how it was written.
#[derive(Clone, Copy)]
pub struct TypedSquare {
    pub square: Square,
    pub notation: Notation,
}

impl TypedSquare {
    pub fn parse(text: &str) -> Result<Self> {
        if let Some((x, y)) = two_numbers(text, &[',']) {
            return Ok(Self { square: Square::new(x, y), notation: Notation::Numbers });
        }
        if let Some(square) = Square::from_algebraic(text.trim()) {
            return Ok(Self { square, notation: Notation::Chess });
        }
        bail!("expected a square such as a1, or x,y counted from 0")
    }

    /// The square, if a board of `size` has it.
    pub fn on(self, size: Size) -> Result<Square> {
        if !size.contains(self.square) {
            let hint = if self.notation == Notation::Numbers { "; x,y counts from 0" } else { "" };
            bail!("{} is off the {} board{hint}", self.notation.square(self.square), dimensions(size));
        }
        Ok(self.square)
    }
}
