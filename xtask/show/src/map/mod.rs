//! `--map`: the map inside a judge's input. Its top row is `y = 0`.

mod find;
mod line;
mod rows;
pub mod span;

use super::end::End;
use super::notation::{self, Notation};
use anyhow::{bail, ensure, Result};
use board_core::{Board, Grid, Square};
use board_run::output::count;
use board_run::text::visible;
use itertools::Itertools;
use rows::BLANK;
use span::Span;
use std::collections::BTreeMap;

/// Cells that are floor on any map, unless they are named as walls.
const FLOORS: [&str; 2] = [".", BLANK];

/// The most kinds of cell that an error lists.
const MOST_LISTED: usize = 20;

pub struct Map<'a> {
    span: Span,
    cells: Grid<&'a str>,
    /// How many there are of each cell.
    counts: BTreeMap<&'a str, u64>,
    walls: Vec<&'a str>,
    floor: Option<&'a str>,
}

impl<'a> Map<'a> {
    /// Reads the `chosen` lines of `text`, or else its only map.
    pub fn read(text: &'a str, chosen: Option<Span>, walls: &'a str) -> Result<Self> {
        let lines = line::lines(text);
        let span = match chosen {
            Some(span) => span,
            None => find::the_map(&lines)?,
        };
        let line_count = text.lines().count();
        ensure!(span.last <= line_count, "--lines is {span}, but it has only {}", count(line_count, "line"));
        let rows = span.select(&lines);
        ensure!(!rows.is_empty(), "lines {span} are blank");
        let cells = rows::read(rows)?;
        let mut counts = BTreeMap::new();
        for (_, &cell) in cells.iter() {
            *counts.entry(cell).or_default() += 1;
        }
        let mut map = Self { span, cells, counts, walls: Vec::new(), floor: None };
        map.walls = map.cells_named_in(walls);
        map.floor = map.find_floor();
        Ok(map)
    }

    /// Each character names a cell. Where cells are numbers, commas can part them, and `-1` or `10` is one name.
    fn cells_named_in(&self, names: &'a str) -> Vec<&'a str> {
        let mut cells = Vec::new();
        for part in names.split_inclusive(',') {
            let name = part.strip_suffix(',').unwrap_or(part);
            let is_negative = name.starts_with('-') && line::is_number(name);
            if is_negative || (name.len() > 1 && self.counts.contains_key(name)) {
                cells.push(name);
            } else {
                cells.extend(line::characters(part));
            }
        }
        cells.retain(|cell| self.counts.contains_key(cell));
        cells
    }

    /// The open cell that is too ordinary to mark: a usual floor, or else one that fills over half of the open squares.
    fn find_floor(&self) -> Option<&'a str> {
        let mut open = self.counts.clone();
        open.retain(|cell, _| !self.walls.contains(cell));
        if let Some(floor) = FLOORS.into_iter().find(|floor| open.contains_key(floor)) {
            return Some(floor);
        }
        let total: u64 = open.values().sum();
        let (floor, _) = open.into_iter().find(|&(_, count)| count > 1 && 2 * count > total)?;
        Some(floor)
    }

    pub fn board(&self) -> Board {
        Board::from_grid(&self.cells, |cell| !self.walls.contains(&cell))
    }

    /// The map's own character on `square` as printable text, unless it is the floor or a blank.
    pub fn mark(&self, square: Square) -> Option<String> {
        let cell = self.cells[square];
        (Some(cell) != self.floor && cell != BLANK).then(|| visible(cell))
    }

    /// The squares that `name` stands for: one such as `r1c3`, or all that hold that cell.
    pub fn end(&self, name: &str) -> Result<End> {
        if let Some(square) = notation::row_and_column(name) {
            let name = Notation::RowAndColumn.square(square).to_string();
            ensure!(self.cells.size().contains(square), "{name} is off the map, which has {}", self.extent());
            return Ok(End { name, squares: vec![square] });
        }
        let squares = self.cells.iter().filter(|&(_, &cell)| cell == name).map(|(square, _)| square).collect_vec();
        let name = visible(name);
        match squares.len() {
            0 => bail!(
                "the map has no \"{name}\". Give one of its cells ({}), or a row and a column from 1, such as r1c3",
                self.kinds_of_cell()
            ),
            1 => Ok(End { name, squares }),
            _ => Ok(End { name: format!("the nearest {name}"), squares }),
        }
    }

    /// The first open square in reading order, since most mazes start with a wall.
    pub fn default_start(&self) -> End {
        let first_open = self.cells.size().squares().find(|&square| !self.walls.contains(&self.cells[square]));
        End::at(first_open.unwrap_or(Square::new(0, 0)), Notation::RowAndColumn)
    }

    /// What was taken for the map, so that a wrong guess shows.
    pub fn summary(&self) -> String {
        let mut summary = format!("map: lines {}, {}", self.span, self.extent());
        if self.walls.is_empty() {
            summary += &format!(", with no walls. --walls names them among {}", self.kinds_of_cell());
        }
        summary
    }

    fn extent(&self) -> String {
        format!("{} of {}", count(self.cells.size().height, "row"), count(self.cells.size().width, "cell"))
    }

    fn kinds_of_cell(&self) -> String {
        let listed = self.counts.keys().take(MOST_LISTED).map(visible).join(" ");
        if self.counts.len() > MOST_LISTED {
            return format!("{listed} and more");
        }
        listed
    }
}
