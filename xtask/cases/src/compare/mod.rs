//! Whether two outputs are the same answer, and where they first differ.

use board_run::text::{lines, visible, words};
use itertools::{EitherOrBoth, Itertools};
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    /// Ignore trailing blanks, blank lines at the end and the style of line ends
    Lines,
    /// Ignore how the values are spaced
    Tokens,
    /// Ignore spacing and the capitals A to Z, as Kattis does
    Caseless,
    /// Compare byte for byte
    Exact,
}

pub struct Difference {
    place: String,
    expected: String,
    found: String,
}

impl Comparison {
    pub fn first_difference(self, expected: &[u8], found: &[u8]) -> Option<Difference> {
        self.first_difference_beyond(None, expected, found)
    }

    pub fn first_difference_beyond(self, tolerance: Option<f64>, expected: &[u8], found: &[u8]) -> Option<Difference> {
        let mut pairs = self.parts(expected).zip_longest(self.parts(found)).enumerate();
        let (index, pair) = pairs.find(|(_, pair)| !self.agree(pair, tolerance))?;
        let (expected, found) = pair.left_and_right();
        let shared = shared_start(expected.unwrap_or_default(), found.unwrap_or_default());
        let column = String::from_utf8_lossy(shared).chars().count() + 1;
        let place = match self {
            Self::Tokens | Self::Caseless => format!("token {}", index + 1),
            Self::Lines | Self::Exact => format!("line {}, column {column}", index + 1),
        };
        Some(Difference { place, expected: around(expected, shared.len()), found: around(found, shared.len()) })
    }

    fn agree(self, parts: &EitherOrBoth<&[u8]>, tolerance: Option<f64>) -> bool {
        let &EitherOrBoth::Both(expected, found) = parts else { return false };
        let is_same = if self == Self::Caseless { <[u8]>::eq_ignore_ascii_case } else { <[u8]>::eq };
        let Some(tolerance) = tolerance else { return is_same(expected, found) };
        words(expected).zip_longest(words(found)).all(|pair| match pair {
            EitherOrBoth::Both(expected, found) => is_same(expected, found) || is_close(expected, found, tolerance),
            _ => false,
        })
    }

    fn parts(self, text: &[u8]) -> Box<dyn Iterator<Item = &[u8]> + '_> {
        match self {
            Self::Lines if text.trim_ascii_end().is_empty() => Box::new(std::iter::empty()),
            Self::Lines => Box::new(lines(text.trim_ascii_end()).map(<[u8]>::trim_ascii_end)),
            Self::Tokens | Self::Caseless => Box::new(words(text)),
            Self::Exact => Box::new(text.split_inclusive(|&byte| byte == b'\n')),
        }
    }
}

fn is_close(expected: &[u8], found: &[u8], tolerance: f64) -> bool {
    let (Some(expected), Some(found)) = (finite_number(expected), finite_number(found)) else { return false };
    // Rounding to binary must not push a difference of exactly the tolerance over it.
    let allowed = tolerance + 2.0 * f64::EPSILON;
    (expected - found).abs() <= allowed * expected.abs().max(1.0)
}

fn finite_number(token: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(token).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

fn shared_start<'a>(first: &'a [u8], second: &[u8]) -> &'a [u8] {
    let length = first.iter().zip(second).take_while(|(a, b)| a == b).count();
    &first[..length]
}

/// The part of a line that is near `index`.
fn around(line: Option<&[u8]>, index: usize) -> String {
    let Some(line) = line else { return "the end of the output".into() };
    let (start, end) = (index.saturating_sub(30), line.len().min(index + 30));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}\"{}\"{}", dots(start > 0), visible(&line[start..end]), dots(end < line.len()))
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "    at {}\n    expected {}\n    found    {}", self.place, self.expected, self.found)
    }
}

#[cfg(test)]
mod tests;
