//! The cells in a map's lines.

use super::line::{characters, is_cell, Content, Line, Shape, SEPARATORS};
use anyhow::{bail, ensure, Result};
use board_core::{Grid, Size, Square};
use board_run::text::visible;
use itertools::Itertools;

pub const BLANK: &str = " ";

/// The cells, with the top row first. There must be a line.
pub fn read<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>> {
    for line @ Line { number, text, .. } in lines {
        ensure!(!text.contains(char::REPLACEMENT_CHARACTER), "line {number} is not UTF-8 or UTF-16 text");
        if text.contains(SEPARATORS) {
            let Some(value) = line.cells().into_iter().find(|value| !is_cell(value)) else { continue };
            let value = visible(format!("{value:.20}"));
            bail!("line {number} has the cell \"{value}\". Commas and semicolons part cells, each a character or a number");
        }
    }
    if has_blank_cells(lines) {
        // Only here can a row be short. A row of nothing but blanks is not even among the lines.
        let width = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
        let top = lines[0].number;
        let cells = |text| characters(text).map(|cell| if cell.trim().is_empty() { BLANK } else { cell }).collect();
        let rows = lines.iter().map(|line| (line.number - top, cells(line.text)));
        return grid(width, lines[lines.len() - 1].number - top + 1, rows);
    }
    let counts = lines.iter().map(|line| line.shape).counts();
    // Of several shapes that are as common, this gives the topmost.
    let model = lines.iter().rev().max_by_key(|line| counts[&line.shape]).unwrap_or(&lines[0]);
    if let Some(odd) = lines.iter().find(|line| line.shape != model.shape) {
        let [odd, model] = [odd, model].map(|line| format!("line {} has {}", line.number, line.shape));
        bail!("{odd}, but {model}. If it is not a row of the map, choose the rows with --lines");
    }
    ensure!(model.shape != Shape::Other, "line {} has no cells", model.number);
    grid(model.shape.width(), lines.len(), lines.iter().map(Line::cells).enumerate())
}

/// Whether blanks stand for cells, as in `#  ##`, and do not part them.
fn has_blank_cells(lines: &[Line]) -> bool {
    let is_parted = |line: &Line| matches!(line.shape, Shape::Parted(_));
    let has_values =
        |line: &Line| line.text.contains(SEPARATORS) || (is_parted(line) && line.content == Content::Numbers);
    if lines.iter().any(has_values) || lines.iter().all(is_parted) {
        return false;
    }
    let has_blanks = |line: &Line| !matches!(line.shape, Shape::Packed(_));
    // If only the first line has blanks, and its length is its own, it may be a title.
    let is_even = lines.iter().map(|line| line.text.chars().count()).all_equal();
    lines[1..].iter().any(has_blanks) || (has_blanks(&lines[0]) && is_even)
}

/// A map that is too large is refused before its cells are read.
fn grid<'a>(width: usize, height: usize, rows: impl Iterator<Item = (usize, Vec<&'a str>)>) -> Result<Grid<&'a str>> {
    let mut grid = Grid::filled(Size::new(width.try_into()?, height.try_into()?), BLANK)?;
    for (y, cells) in rows {
        for (x, cell) in (0..).zip(cells) {
            grid[Square::new(x, y as u32)] = cell;
        }
    }
    Ok(grid)
}
