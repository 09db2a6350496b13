//! Whether two outputs are the same answer, and where they first differ.

use board_run::text::{lines, visible};
use itertools::{EitherOrBoth, Itertools};
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    /// Ignore trailing blanks, blank lines at the end and the style of line ends
    Lines,
    /// Ignore how the values are spaced
    Tokens,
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
        let (index, pair) = pairs.find(|(_, pair)| !agree(pair, tolerance))?;
        let (expected, found) = pair.left_and_right();
        let shared = shared_start(expected.unwrap_or_default(), found.unwrap_or_default());
        let column = String::from_utf8_lossy(shared).chars().count() + 1;
        let place = match self {
            Self::Tokens => format!("token {}", index + 1),
            Self::Lines | Self::Exact => format!("line {}, column {column}", index + 1),
        };
        Some(Difference { place, expected: around(expected, shared.len()), found: around(found, shared.len()) })
    }

    fn parts(self, text: &[u8]) -> Box<dyn Iterator<Item = &[u8]> + '_> {
        match self {
            Self::Lines if text.trim_ascii_end().is_empty() => Box::new(std::iter::empty()),
            Self::Lines => Box::new(lines(text.trim_ascii_end()).map(<[u8]>::trim_ascii_end)),
            Self::Tokens => Box::new(tokens(text)),
            Self::Exact => Box::new(text.split_inclusive(|&byte| byte == b'\n')),
        }
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

fn agree(parts: &EitherOrBoth<&[u8]>, tolerance: Option<f64>) -> bool {
    let &EitherOrBoth::Both(expected, found) = parts else { return false };
    let Some(tolerance) = tolerance else { return expected == found };
    tokens(expected).zip_longest(tokens(found)).all(|pair| match pair {
        EitherOrBoth::Both(expected, found) => expected == found || is_close(expected, found, tolerance),
        _ => false,
    })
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
mod tests {
    use super::Comparison::{Exact, Lines, Tokens};

    #[test]
    fn each_comparison_forgives_only_what_it_says() {
        let table = [
            ("1 2\n3\n", [true, true, true]),
            ("1 2 \t\r\n3", [false, true, true]),
            ("1 2\r3\r\n\n", [false, true, true]),
            ("1  2\n3\n", [false, false, true]),
            ("1 2\n\n3\n", [false, false, true]),
            (" 1 2\n3\n", [false, false, true]),
            ("12\n3\n", [false, false, false]),
            ("1 2\n3\n4\n", [false, false, false]),
            ("", [false, false, false]),
        ];
        for (found, same) in table {
            let verdicts =
                [Exact, Lines, Tokens].map(|by| by.first_difference(b"1 2\n3\n", found.as_bytes()).is_none());
            assert_eq!(verdicts, same, "{found:?}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_finite_numbers() {
        let table = [
            ("0.5", "0.500001", true),
            ("0.5", "0.5000011", false),
            ("0", "-0.0000009", true),
            ("2000000", "2000001.9", true),
            ("2000000", "2000002.1", false),
            ("-2000000", "-1.999999e6", true),
            ("Case 1: 3.0", "Case 1:\n3", true),
            ("YES 3.0", "yes 3.0", false),
            ("1.0 2.0", "1.0", false),
            ("1.0", "1.0 2.0", false),
            ("1.0", "nan", false),
            ("nan", "1.0", false),
            ("nan", "-nan", false),
            ("1.0", "inf", false),
            ("1e999", "2e999", false),
            ("Inf", "Inf", true),
        ];
        for (expected, found, is_same) in table {
            let difference = Tokens.first_difference_beyond(Some(1e-6), expected.as_bytes(), found.as_bytes());
            assert_eq!(difference.is_none(), is_same, "{expected} and {found}");
        }
        assert!(Lines.first_difference_beyond(Some(0.1), b"1 2\n", b"1.05 2").is_none());
        assert!(Lines.first_difference_beyond(Some(0.1), b"1 2\n", b"1\n2").is_some());
    }

    #[test]
    fn a_difference_shows_what_cannot_be_seen() {
        let difference = Exact.first_difference(b"1\n2 3\n", b"1\n2\xC2\xA03\xFF\r\n").unwrap();
        let lines = [r"    at line 2, column 2", r#"    expected "2 3\n""#, r#"    found    "2\u{a0}3\xff\r\n""#];
        assert_eq!(difference.to_string(), lines.join("\n"));
    }
}
