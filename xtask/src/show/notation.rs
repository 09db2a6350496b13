//! Pieces, boards and squares as they are typed.

use crate::text::{self, visible};
use anyhow::{bail, ensure, Context, Result};
use board_core::{Board, Piece, Size, Square};
use itertools::Itertools;
use std::path::Path;

fn named_pieces() -> [(&'static str, Piece); 14] {
    [
        ("knight", Piece::KNIGHT),
        ("horse", Piece::HORSE),
        ("king", Piece::KING),
        ("queen", Piece::QUEEN),
        ("rook", Piece::ROOK),
        ("bishop", Piece::BISHOP),
        ("wazir", Piece::WAZIR),
        ("ferz", Piece::FERZ),
        ("dabbaba", Piece::leaper(0, 2)),
        ("alfil", Piece::leaper(2, 2)),
        ("camel", Piece::leaper(1, 3)),
        ("zebra", Piece::leaper(2, 3)),
        ("giraffe", Piece::leaper(1, 4)),
        ("nightrider", Piece::rider(1, 2)),
    ]
}

#[derive(Clone)]
pub struct NamedPiece {
    /// Rebuilt from what was understood, so it is safe in any picture.
    pub name: String,
    pub piece: Piece,
}

pub fn piece(text: &str) -> Result<NamedPiece> {
    let one = |word: &str| {
        let by_name = named_pieces().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
        let by_leap = || pair(word, &[',']).map(|(a, b)| (format!("({a}, {b}) leaper"), Piece::leaper(a, b)));
        by_name.map(|(name, piece)| (name.into(), piece)).or_else(by_leap).with_context(|| {
            let known = named_pieces().map(|(name, _)| name).join(", ");
            format!("no piece is named {word:?}. Give a leap such as 2,3 or one of {known}, and join several with +")
        })
    };
    let parts: Vec<(String, Piece)> = text.split('+').map(one).try_collect()?;
    let piece = parts.iter().fold(Piece::new([]), |all, (_, piece)| all.union(piece));
    Ok(NamedPiece { name: parts.iter().map(|(name, _)| name).join(" + "), piece })
}

fn pair(text: &str, separators: &[char]) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

pub fn size(text: &str) -> Result<Size> {
    let sides = pair(text, &['x', 'X', '×']).filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) =
        sides.with_context(|| format!("expected WIDTHxHEIGHT, such as 8x8, each from 1 to {}", u32::MAX))?;
    Ok(Size::new(width, height))
}

/// How squares are written. The output follows the input.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// `a1`, for boards of up to 26 columns.
    Chess,
    /// `0,0`.
    Numbers,
}

pub fn square(text: &str) -> Result<(Square, Notation)> {
    let numbers = pair(text, &[',']).map(|(x, y)| (Square::new(x, y), Notation::Numbers));
    let chess = Square::from_algebraic(text.trim()).map(|square| (square, Notation::Chess));
    numbers.or(chess).context("expected a square such as a1, or x,y counted from 0")
}

impl Notation {
    pub fn column(self, x: u32) -> String {
        let letter = x.checked_add(10).and_then(|digit| char::from_digit(digit, 36)).filter(|_| self == Self::Chess);
        letter.map_or(x.to_string(), String::from)
    }

    pub fn row(self, y: u32) -> String {
        (u64::from(y) + u64::from(self == Self::Chess)).to_string()
    }

    pub fn square(self, Square { x, y }: Square) -> String {
        format!("{}{}{}", self.column(x), if self == Self::Chess { "" } else { "," }, self.row(y))
    }
}

/// Reads a map of `.` and `#` that looks like the picture: its first line is the top row.
pub fn map(path: &Path) -> Result<Board> {
    let saved = text::unwrap_encoding(&text::read(path)?);
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (number, line) in (1..).zip(text::lines(&saved)) {
        let place = || format!("{}, line {number}", path.display());
        let is_open = |symbol: char| match symbol {
            '.' | '#' => Ok(symbol == '.'),
            _ => bail!("{}: expected . or #, found \"{}\"", place(), visible(symbol.to_string())),
        };
        let row: Vec<bool> =
            String::from_utf8_lossy(line).chars().filter(|it| !it.is_whitespace()).map(is_open).try_collect()?;
        if !row.is_empty() {
            let width = rows.first().unwrap_or(&row).len();
            ensure!(
                row.len() == width,
                "{}: expected {width} squares as in the first row, found {}",
                place(),
                row.len()
            );
            rows.push(row);
        }
    }
    let width = rows.first().with_context(|| format!("{} has no rows of . and #", path.display()))?.len();
    let size = Size::new(width.try_into()?, rows.len().try_into()?);
    Board::try_from_fn(size, |at| Ok(rows[rows.len() - 1 - at.y as usize][at.x as usize]))
}
