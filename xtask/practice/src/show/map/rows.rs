//! The cells in a map's lines.

use super::line::{characters, Line, Shape};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

pub const BLANK: &str = " ";

/// The rows from the top, each a list of cells. Only where blanks are cells can a row be short, or empty.
pub fn read<'a>(lines: &[Line<'a>]) -> Result<Vec<Vec<&'a str>>> {
    for line in lines {
        let number = line.number;
        ensure!(!line.text.contains(char::REPLACEMENT_CHARACTER), "line {number} is not UTF-8 or UTF-16 text");
    }
    if has_blank_cells(lines) {
        return Ok(with_blank_cells(lines));
    }
    let counts = lines.iter().map(|line| line.shape).counts();
    // Of several shapes that are as common, this gives the topmost.
    let Some(model) = lines.iter().rev().max_by_key(|line| counts[&line.shape]) else { return Ok(Vec::new()) };
    if let Some(odd) = lines.iter().find(|line| line.shape != model.shape) {
        bail!(
            "line {} has {}, but line {} has {}. If it is not a row of the map, choose the rows with --lines",
            odd.number,
            odd.shape,
            model.number,
            model.shape
        );
    }
    Ok(lines.iter().map(Line::cells).collect())
}

/// Whether blanks stand for cells, as in `#  ##`, and do not part them.
fn has_blank_cells(lines: &[Line]) -> bool {
    let is_packed = |line: &Line| matches!(line.shape, Shape::Packed(_));
    let is_spaced = |line: &Line| matches!(line.shape, Shape::Spaced(_));
    let has_spaced_numbers = lines.iter().any(|line| is_spaced(line) && line.is_numbers);
    !has_spaced_numbers && !lines.iter().all(is_packed) && !lines.iter().all(is_spaced)
}

fn with_blank_cells<'a>(lines: &[Line<'a>]) -> Vec<Vec<&'a str>> {
    let mut rows = Vec::new();
    for line in lines {
        // A row of nothing but blanks is not among the lines.
        rows.resize(line.number - lines[0].number, Vec::new());
        let cells = characters(line.text).into_iter();
        rows.push(cells.map(|cell| if cell.trim().is_empty() { BLANK } else { cell }).collect());
    }
    rows
}
