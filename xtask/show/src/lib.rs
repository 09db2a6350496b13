//! `show`: a distance table as a heat map, with a shortest route.

mod blocked;
mod end;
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
use end::End;
use map::span::Span;
use map::Map;
use notation::{dimensions, Notation, TypedSquare};
use piece::NamedPiece;
use question::Question;
use report::report;
use source::MapFile;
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
    /// The cells of --map that are blocked, such as '#*' or 02. Commas part longer numbers: -1,10
    #[arg(long, value_name = "CHARS", default_value = "#", requires = "map", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["board", "blocked"])]
    walls: String,
    /// The lines of --map that hold the map, counted from 1 [default: those of its only map]
    #[arg(long, value_name = "FIRST-LAST", requires = "map", value_parser = Span::parse)]
    #[arg(conflicts_with_all = ["board", "blocked"])]
    lines: Option<Span>,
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
        let source = if file == Path::new("-") { MapFile::standard_input()? } else { MapFile::file(file)? };
        self.protect(&source)?;
        let text = source.text();
        let map = Map::read(&text, self.lines, &self.walls).context(source.name)?;
        let start = match &self.from {
            Some(start) => map.end(start).context("--from")?,
            None => map.default_start(),
        };
        let goal = self.to.as_deref().map(|goal| map.end(goal)).transpose().context("--to")?;
        let board = map.board();
        let notation = Notation::RowAndColumn;
        report(&Question { piece: &self.piece, board, map: Some(map), notation, start, goal }, self.svg.as_deref())
    }

    fn show_board(&self) -> Result<()> {
        let board = self.load_board()?;
        let size = board.size();
        let from = TypedSquare::parse(self.from.as_deref().unwrap_or("a1"), size).context("--from")?;
        let to = self.to.as_deref().map(|goal| TypedSquare::parse(goal, size)).transpose().context("--to")?;
        let notation = from.notation.within(size);
        let start = End::at(from.square, notation);
        let goal = to.map(|to| End::at(to.square, notation));
        report(&Question { piece: &self.piece, board, map: None, notation, start, goal }, self.svg.as_deref())
    }

    fn load_board(&self) -> Result<Board> {
        let Some(file) = &self.blocked else { return Ok(Board::open(self.board.unwrap_or(Size::new(8, 8)))) };
        let source = MapFile::file(file)?;
        self.protect(&source)?;
        let board = blocked::read(&source)?;
        if let Some(asked) = self.board.filter(|&asked| asked != board.size()) {
            bail!("--board is {}, but the map in --blocked is {}", dimensions(asked), dimensions(board.size()));
        }
        Ok(board)
    }

    fn protect(&self, source: &MapFile) -> Result<()> {
        match &self.svg {
            Some(file) => source.protect_from(file),
            None => Ok(()),
        }
    }
}
