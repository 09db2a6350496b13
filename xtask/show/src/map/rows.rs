//! The cells in a map's lines.

use super::line::{characters, Line, Shape};
use super::span::Span;
use anyhow::{bail, ensure, Result};
use board_core::{Grid, Size, Square};
use itertools::Itertools;

pub const BLANK: &str = " ";

/// The cells, with the top row first. There must be a line.
pub fn read<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>> {
    for line in lines {
        let number = line.number;
        ensure!(!line.text.contains(char::REPLACEMENT_CHARACTER), "line {number} is not UTF-8 or UTF-16 text");
    }
    if has_blank_cells(lines) {
        return with_blank_cells(lines);
    }
    let counts = lines.iter().map(|line| line.shape).counts();
    // Of several shapes that are as common, this gives the topmost.
    let model = lines.iter().rev().max_by_key(|line| counts[&line.shape]).unwrap_or(&lines[0]);
    if let Some(odd) = lines.iter().find(|line| line.shape != model.shape) {
        bail!(
            "line {} has {}, but line {} has {}. If it is not a row of the map, choose the rows with --lines",
            odd.number,
            odd.shape,
            model.number,
            model.shape
        );
    }
    let mut grid = blank_grid(model.shape.width().unwrap_or_else(|| model.cells().len()), lines.len())?;
    for (y, line) in (0..).zip(lines) {
        fill_row(&mut grid, y, line.cells());
    }
    Ok(grid)
}

/// Whether blanks stand for cells, as in `#  ##`, and do not part them.
fn has_blank_cells(lines: &[Line]) -> bool {
    let is_packed = |line: &Line| matches!(line.shape, Shape::Packed(_));
    let is_spaced = |line: &Line| matches!(line.shape, Shape::Spaced(_));
    let has_spaced_numbers = lines.iter().any(|line| is_spaced(line) && line.is_numbers);
    !has_spaced_numbers && !lines.iter().all(is_packed) && !lines.iter().all(is_spaced)
}

/// Only here can a row be short. A row of nothing but blanks is not even among the lines.
fn with_blank_cells<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>> {
    let Span { first, last } = Span::around(lines);
    let width = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let mut grid = blank_grid(width, last - first + 1)?;
    for line in lines {
        let cells = characters(line.text).into_iter().map(|cell| if cell.trim().is_empty() { BLANK } else { cell });
        fill_row(&mut grid, (line.number - first) as u32, cells);
    }
    Ok(grid)
}

/// A map that is too large is refused here, before its cells are read.
fn blank_grid<'a>(width: usize, height: usize) -> Result<Grid<&'a str>> {
    Ok(Grid::filled(Size::new(width.try_into()?, height.try_into()?), BLANK)?)
}

fn fill_row<'a>(grid: &mut Grid<&'a str>, y: u32, cells: impl IntoIterator<Item = &'a str>) {
    for (x, cell) in (0..).zip(cells) {
        grid[Square::new(x, y)] = cell;
    }
}
