//! One line of a judge's input, and the row of cells that it could be.

use board_run::output::count;
use itertools::Itertools;
use std::fmt::{self, Display};

/// These part cells, as in a CSV, and are never cells themselves.
pub const SEPARATORS: [char; 2] = [',', ';'];

pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without blanks at its end. It is never empty.
    pub text: &'a str,
    pub shape: Shape,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// This many characters with nothing between them: `.#A.`
    Packed(usize),
    /// This many values with blanks or separators between them: `0 12 # 3`
    Parted(usize),
    /// Words, or a row in which blanks are cells.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// As in a header or a query. A row of digits counts.
    Numbers,
    Symbols,
    /// Such as `Sample Input` or `a1 c3`, which is no row of a map.
    Words,
}

impl Shape {
    pub fn width(self) -> usize {
        let (Self::Packed(width) | Self::Parted(width)) = self else { return 0 };
        width
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Packed(width) => f.write_str(&count(width, "character")),
            Self::Parted(width) => f.write_str(&count(width, "value")),
            Self::Other => f.write_str("text"),
        }
    }
}

/// The lines of `text` that are not blank.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let numbered = (1..).zip(text.lines().map(str::trim_end));
    numbered.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line::new(number, text)).collect()
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let values = values(text);
        let shape = match values[..] {
            [] => Shape::Other,
            [word] => Shape::Packed(word.chars().count()),
            _ if values.iter().all(|value| value.is_empty() || is_cell(value)) => Shape::Parted(values.len()),
            _ => Shape::Other,
        };
        let reads_as_words = text.contains(char::is_lowercase)
            && text.chars().all(|symbol| symbol.is_alphanumeric() || " \t:,;\"".contains(symbol));
        let content = if values.is_empty() || (shape == Shape::Other && reads_as_words) {
            Content::Words
        } else if values.into_iter().all(is_number) {
            Content::Numbers
        } else {
            Content::Symbols
        };
        Self { number, text, shape, content }
    }

    pub fn cells(&self) -> Vec<&'a str> {
        let values = values(self.text);
        match values[..] {
            [word] => characters(word).collect(),
            _ => values,
        }
    }
}

/// What separators part, or else what blanks part.
pub fn values(text: &str) -> Vec<&str> {
    if !text.contains(SEPARATORS) {
        return text.split_whitespace().collect();
    }
    let mut values = text.split(SEPARATORS).map(|value| value.trim().trim_matches('"')).collect_vec();
    // A spreadsheet pads each line to the length of the longest.
    while values.pop_if(|value| value.is_empty()).is_some() {}
    values
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_: char| true)
}

pub fn is_cell(value: &str) -> bool {
    value.chars().count() == 1 || is_number(value)
}

/// Such as `7`, `-1` or `2.5`.
pub fn is_number(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    word.strip_prefix('-').unwrap_or(word).splitn(2, '.').all(is_digits)
}
