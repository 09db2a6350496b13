//! `--map`: the map inside a judge's input. Its top row is `y = 0`.

mod find;
mod line;
mod rows;

use super::notation::{self, End, Notation};
use anyhow::{bail, ensure, Result};
use board_core::{Board, Grid, Square};
use board_run::output::{count, listed};
use board_run::text::visible;
use itertools::Itertools;
use rows::BLANK;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Cells that are floor on any map, unless they are named as walls.
const FLOORS: [&str; 2] = [".", BLANK];

/// These may be cells, or may part cells.
const BARS: [&str; 3] = ["|", ":", "、"];

const MOST_LISTED: usize = 20;
const USUAL_WALL: &str = "#";

pub struct Map<'a> {
    /// Its lines, such as `2-6`.
    span: String,
    cells: Grid<&'a str>,
    /// How many there are of each cell.
    counts: BTreeMap<&'a str, usize>,
    walls: Vec<&'a str>,
    floor: Option<&'a str>,
}

impl<'a> Map<'a> {
    /// Reads the `chosen` lines of `text`, or else its only map.
    pub fn read(text: &'a str, chosen: Option<&RangeInclusive<usize>>, walls: Option<&'a str>) -> Result<Self> {
        let mut lines = line::lines(text);
        let rows = if let Some(chosen) = chosen {
            let line_count = text.lines().count();
            ensure!(*chosen.end() <= line_count, "--lines goes past its {}", count(line_count, "line"));
            lines.retain(|line| chosen.contains(&line.number));
            ensure!(!lines.is_empty(), "the lines of --lines are blank");
            &lines
        } else {
            find::the_map(&lines)?
        };
        let cells = rows::read(rows)?;
        let counts = cells.iter().map(|(_, &cell)| cell).counts().into_iter().collect();
        let mut map = Self { span: find::span(rows), cells, counts, walls: Vec::new(), floor: None };
        map.walls = map.cells_named_in(walls.unwrap_or(USUAL_WALL));
        map.floor = map.find_floor();
        for bar in BARS.into_iter().filter(|bar| !map.walls.contains(bar)) {
            let is_parted = |row: &[&str]| row.len() > 1 && row.iter().skip(1).step_by(2).all(|&cell| cell == bar);
            ensure!(
                !map.cells.rows().all(is_parted),
                "every second cell is {bar}. If it is a wall, name it in --walls. If it parts cells, write commas instead"
            );
        }
        Ok(map)
    }

    /// Each character names a cell. Where cells are numbers, commas can part them, and `-1` or `10` is one name.
    fn cells_named_in(&self, names: &'a str) -> Vec<&'a str> {
        let mut cells = Vec::new();
        for name in names.split(',') {
            if self.counts.contains_key(name) || (name.starts_with('-') && line::is_number(name)) {
                cells.push(name);
            } else {
                cells.extend(line::characters(name));
            }
        }
        // A table that a program saved may have `1.0` for `1`.
        let is_named =
            |cell: &&str| cells.contains(cell) || cell.strip_suffix(".0").is_some_and(|whole| cells.contains(&whole));
        self.counts.keys().copied().filter(is_named).collect()
    }

    /// The open cell that is too ordinary to mark: a usual floor, or else one that fills over half of the open squares.
    fn find_floor(&self) -> Option<&'a str> {
        let mut open = self.counts.clone();
        open.retain(|cell, _| !self.walls.contains(cell));
        let total: usize = open.values().sum();
        let commonest = open.iter().find(|&(_, &count)| count > 1 && 2 * count > total).map(|(&cell, _)| cell);
        FLOORS.into_iter().find(|floor| open.contains_key(floor)).or(commonest)
    }

    /// For when no walls were named: refuses a map with a cell that could be a wall or not.
    pub fn check_that_walls_are_plain(&self, ends: [&Option<End>; 2]) -> Result<()> {
        let mut doubtful = self.counts.clone();
        for end in ends.into_iter().flatten() {
            doubtful.retain(|&cell, &mut count| cell != self.cells[end.squares[0]] || count > end.squares.len());
        }
        let has_usual_walls = !self.walls.is_empty();
        let is_mark =
            |cell: &str| has_usual_walls && (cell.starts_with(char::is_alphanumeric) || line::is_number(cell));
        doubtful.retain(|cell, _| *cell != USUAL_WALL && !FLOORS.contains(cell) && !is_mark(cell));
        ensure!(
            doubtful.is_empty(),
            "cannot tell whether these cells are walls or open: {}. Name every wall with --walls, or give --walls '{}' \
             if they are open",
            kinds(&doubtful),
            self.walls.concat()
        );
        Ok(())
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
            let end = End::at(square, Notation::RowAndColumn);
            ensure!(self.cells.size().contains(square), "{} is off the map, which has {}", end.name, self.extent());
            return Ok(end);
        }
        let squares = self.cells.iter().filter(|&(_, &cell)| cell == name).map(|(square, _)| square).collect_vec();
        let name = visible(name);
        match squares.len() {
            0 => bail!(
                "the map has no \"{name}\". Give one of its cells ({}), or a row and a column from 1, such as r1c3",
                kinds(&self.counts)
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

    /// What was taken for the map.
    pub fn summary(&self) -> String {
        let mut summary = format!("map: lines {}, {}", self.span, self.extent());
        if self.walls.is_empty() {
            summary += &format!(", with no walls. --walls names them among {}", kinds(&self.counts));
        }
        summary
    }

    fn extent(&self) -> String {
        format!("{} of {}", count(self.cells.size().height, "row"), count(self.cells.size().width, "cell"))
    }
}

fn kinds(counts: &BTreeMap<&str, usize>) -> String {
    listed(counts.keys().map(visible), " ", MOST_LISTED)
}
