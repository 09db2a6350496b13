//! A range of a file's lines.

use super::line::Line;
use crate::notation::two_numbers;
use anyhow::{bail, Result};
use std::fmt::{self, Display};

/// Lines count from 1, and both ends are included.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    /// Reads `2-6`, or `2` for one line.
    pub fn parse(text: &str) -> Result<Self> {
        let one_line = text.trim().parse().ok().map(|line| (line, line));
        match two_numbers(text, &['-']).or(one_line) {
            Some((first @ 1.., last)) if first <= last => Ok(Self { first: first as usize, last: last as usize }),
            _ => bail!("expected FIRST-LAST, such as 2-6, with lines counted from 1"),
        }
    }

    /// From the first of `rows` to the last. There must be one.
    pub fn around(rows: &[Line]) -> Self {
        Self { first: rows[0].number, last: rows[rows.len() - 1].number }
    }

    /// Those of a file's `lines` that lie within.
    pub fn select<'a, 'text>(self, lines: &'a [Line<'text>]) -> &'a [Line<'text>] {
        let start = lines.partition_point(|line| line.number < self.first);
        let end = lines.partition_point(|line| line.number <= self.last);
        &lines[start..end]
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}
