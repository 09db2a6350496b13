//! One line of a judge's input, and the row of cells that it could be.

use board_run::output::count;
use itertools::Itertools;
use std::fmt::{self, Display};

pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without blanks at its end. It is never empty.
    pub text: &'a str,
    pub shape: Shape,
    /// Whether it holds only numbers, as a header does. A row of digits counts.
    pub is_numbers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// This many characters with no blank between them: `.#A.`
    Packed(usize),
    /// This many numbers or single characters with blanks between them: `0 12 # 3`
    Spaced(usize),
    /// Words, or a row in which blanks are cells.
    Other,
}

impl Shape {
    pub fn width(self) -> Option<usize> {
        match self {
            Self::Packed(width) | Self::Spaced(width) => Some(width),
            Self::Other => None,
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Packed(width) => f.write_str(&count(width, "character")),
            Self::Spaced(width) => f.write_str(&count(width, "value")),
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
        let words = text.split_whitespace().collect_vec();
        let shape = match words[..] {
            [word] => Shape::Packed(word.chars().count()),
            _ if words.iter().all(|word| is_number(word) || word.chars().count() == 1) => Shape::Spaced(words.len()),
            _ => Shape::Other,
        };
        Self { number, text, shape, is_numbers: words.into_iter().all(is_number) }
    }

    pub fn cells(&self) -> Vec<&'a str> {
        match self.shape {
            Shape::Packed(_) => characters(self.text.trim_start()),
            Shape::Spaced(_) | Shape::Other => self.text.split_whitespace().collect(),
        }
    }

    /// Whether it reads like `Sample Input` or `a1 c3`.
    pub fn is_prose(&self) -> bool {
        self.shape == Shape::Other
            && self.text.contains(char::is_lowercase)
            && self.text.chars().all(|symbol| symbol.is_alphanumeric() || " :".contains(symbol))
    }
}

pub fn characters(text: &str) -> Vec<&str> {
    text.matches(|_: char| true).collect()
}

/// Such as `7`, `-1` or `2.5`.
pub fn is_number(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    word.strip_prefix('-').unwrap_or(word).splitn(2, '.').all(is_digits)
}
