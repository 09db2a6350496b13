//! `show`: a distance table as a heat map, with a shortest route.

mod map;
mod notation;
mod picture;
mod piece;
mod question;
mod report;
mod source;
mod svg;
mod terminal;

use anyhow::{bail, Context, Result};
use board_core::{Board, Size};
use map::Map;
use notation::{dimensions, End, Notation};
use piece::NamedPiece;
use question::Question;
use report::report;
use source::{narrowed, MapFile};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// Draw a piece's fewest moves to every square, and a shortest route to one
///
/// The bottom left square is a1, or 0,0. With --map, the top left one is r1c1. In the picture, # is blocked, - is
/// unreachable and [ ] marks the route.
#[derive(clap::Args)]
pub struct Show {
    /// A name (knight, wazir, king, queen, rook, bishop, xiangqi-horse, ...), a leap such as 2,3, or several joined with +
    #[arg(long, default_value = "knight", value_parser = NamedPiece::parse)]
    piece: NamedPiece,
    /// The size of the board [default: that of --blocked, or 8x8]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = notation::size)]
    board: Option<Size>,
    /// The start: a1, or x,y counted from 0. With --map, a cell's character or r1c3 [default: a1, or a map's first open cell]
    #[arg(long, value_name = "SQUARE", allow_negative_numbers = true)]
    from: Option<String>,
    /// The goal of a route, written like the start
    #[arg(long, value_name = "SQUARE", allow_negative_numbers = true)]
    to: Option<String>,
    /// A text map of . (open) and # (blocked), with the top row first
    #[arg(long, value_name = "FILE")]
    blocked: Option<PathBuf>,
    /// A judge's input with a map in it, header lines and all, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "blocked"])]
    map: Option<PathBuf>,
    /// The cells of --map that are blocked, such as '#*' or 02. Commas part longer numbers: -1,10 [default: #, if no other cell could be a wall]
    #[arg(long, value_name = "CHARS", requires = "map", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["board", "blocked"])]
    walls: Option<String>,
    /// The lines of --map that hold the map, counted from 1 [default: those of its only map]
    #[arg(long, value_name = "FIRST-LAST", requires = "map", value_parser = notation::lines)]
    #[arg(conflicts_with_all = ["board", "blocked"])]
    lines: Option<RangeInclusive<usize>>,
    /// Also write the picture as an SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Show {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        match &self.map {
            Some(file) => self.show_map(file),
            None => self.show_board(),
        }
    }

    fn show_map(&self, file: &Path) -> Result<()> {
        let source = MapFile::read(file, self.svg.as_deref())?;
        let [walls, from, to] = [&self.walls, &self.from, &self.to].map(|cells| cells.as_deref().map(narrowed));
        let map = Map::read(&source.text, self.lines.as_ref(), walls.as_deref()).context(source.name)?;
        let start = from.map(|start| map.end(&start)).transpose().context("--from")?;
        let goal = to.map(|goal| map.end(&goal)).transpose().context("--to")?;
        if self.walls.is_none() {
            map.check_that_walls_are_plain([&start, &goal])?;
        }
        let start = start.unwrap_or_else(|| map.default_start());
        let board = map.board();
        let notation = Notation::RowAndColumn;
        report(&Question { piece: &self.piece, board, map: Some(map), notation, start, goal }, self.svg.as_deref())
    }

    fn show_board(&self) -> Result<()> {
        let board = self.load_board()?;
        let size = board.size();
        let (from, notation) = notation::square(self.from.as_deref().unwrap_or("a1"), size).context("--from")?;
        let to = self.to.as_deref().map(|goal| notation::square(goal, size)).transpose().context("--to")?;
        let start = End::at(from, notation);
        let goal = to.map(|(to, _)| End::at(to, notation));
        report(&Question { piece: &self.piece, board, map: None, notation, start, goal }, self.svg.as_deref())
    }

    fn load_board(&self) -> Result<Board> {
        let Some(file) = &self.blocked else { return Ok(Board::open(self.board.unwrap_or(Size::new(8, 8)))) };
        let board = MapFile::read(file, self.svg.as_deref())?.blocked()?;
        if let Some(asked) = self.board.filter(|&asked| asked != board.size()) {
            bail!("--board is {}, but the map in --blocked is {}", dimensions(asked), dimensions(board.size()));
        }
        Ok(board)
    }
}
