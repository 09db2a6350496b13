//! `cargo xtask show`: a distance table as a heat map, with a shortest route.

mod notation;
mod picture;
mod svg;
mod terminal;

use crate::output::{count, save, say, shown};
use anyhow::{bail, ensure, Result};
use board_core::{Board, Size, Square};
use itertools::Itertools;
use notation::{NamedPiece, Notation};
use picture::Picture;
use std::path::PathBuf;

/// Past this side an SVG is too heavy for a browser, and text is too long to scroll.
const LONGEST_DRAWN_SIDE: u32 = 500;

/// Draw a piece's fewest moves to every square, and a shortest route to one
///
/// The bottom left square is a1, or 0,0. In the picture, # is blocked, - is unreachable and [ ] marks the route.
#[derive(clap::Args)]
pub struct Show {
    /// A name (knight, horse, king, queen, rook, bishop, ...), a leap such as 2,3, or several joined with +
    #[arg(long, default_value = "knight", value_parser = notation::piece)]
    piece: NamedPiece,
    /// The size of the board [default: that of --blocked, or 8x8]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = notation::size)]
    board: Option<Size>,
    /// The start: a1, or x,y counted from 0
    #[arg(long, value_name = "SQUARE", default_value = "a1", value_parser = notation::square)]
    from: (Square, Notation),
    /// The goal of a route
    #[arg(long, value_name = "SQUARE", value_parser = notation::square)]
    to: Option<(Square, Notation)>,
    /// A text map of . (open) and # (blocked), with the top row first
    #[arg(long, value_name = "FILE")]
    blocked: Option<PathBuf>,
    /// Also write the picture as an SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn dimensions(size: Size) -> String {
    format!("{}x{}", size.width, size.height)
}

impl Show {
    pub fn run(self) -> Result<()> {
        let board = self.load_board()?;
        let (size, NamedPiece { name, piece }) = (board.size(), &self.piece);
        let (start, goal) = (self.from.0, self.to.map(|(goal, _)| goal));
        let notation = if size.width <= 26 { self.from.1 } else { Notation::Numbers };
        let question = format!("{name} from {} on {}", notation.square(start), dimensions(size));
        let answer = |goal: Square, moves: Option<u32>| match moves {
            Some(moves) => format!("{question}: {} to {}", count(moves, "move"), notation.square(goal)),
            None if board.is_open(start) && board.is_open(goal) => {
                format!("{question}: {} is unreachable", notation.square(goal))
            }
            None => format!(
                "{question}: no route, as the {} is blocked",
                if board.is_open(start) { "goal" } else { "start" }
            ),
        };

        if let Some(goal) = goal.filter(|_| size.area() > Size::MAX_STORED_AREA) {
            say(answer(goal, board.fewest_moves(piece, start, goal)?))?;
            say("A formula gave this. A board of over 10^8 squares gets no table or route.")?;
            return self.save_svg(None);
        }
        let route = goal.map(|goal| board.route(piece, start, goal)).transpose()?.flatten().unwrap_or_default();
        let distances = board.distances(piece, &[start])?;
        let reached = size.squares().filter_map(|square| distances.get(square));
        let (reached, farthest) =
            reached.fold((0u64, 0), |(reached, farthest), moves| (reached + 1, moves.max(farthest)));
        let caption = match goal {
            Some(goal) => answer(goal, distances.get(goal)),
            None if reached == 0 => format!("{question}: the start is blocked"),
            None => format!("{question}: reaches {} in at most {}", count(reached, "square"), count(farthest, "move")),
        };
        let marked = route.iter().copied().chain([start]).chain(goal).collect();
        let picture = Picture {
            board: &board,
            distances: &distances,
            farthest,
            notation,
            marked,
            route: &route,
            caption: &caption,
        };

        let is_drawable = size.width.max(size.height) <= LONGEST_DRAWN_SIDE;
        let saved = self.save_svg(is_drawable.then_some(&picture));
        say(match (terminal::width(&picture), terminal_width()) {
            _ if !is_drawable => format!("The table is not drawn, as a side is over {LONGEST_DRAWN_SIDE}."),
            (needed, Some(columns)) if needed > columns => {
                format!("The table needs {needed} columns and the terminal has {columns}. --svg FILE draws it.")
            }
            _ => terminal::draw(&picture),
        })?;
        say(&caption)?;
        if !route.is_empty() {
            say(format!("route: {}", route.iter().map(|&square| notation.square(square)).format(" ")))?;
        }
        saved
    }

    fn load_board(&self) -> Result<Board> {
        let board = match &self.blocked {
            Some(file) => notation::map(file)?,
            None => Board::open(self.board.unwrap_or(Size::new(8, 8))),
        };
        let actual = dimensions(board.size());
        if let Some(asked) = self.board.filter(|&asked| asked != board.size()) {
            bail!("--board is {}, but the map in --blocked is {actual}", dimensions(asked));
        }
        for (square, notation) in [self.from].into_iter().chain(self.to) {
            let hint = if notation == Notation::Numbers { "; x,y counts from 0" } else { "" };
            ensure!(board.size().contains(square), "{} is off the {actual} board{hint}", notation.square(square));
        }
        Ok(board)
    }

    fn save_svg(&self, picture: Option<&Picture>) -> Result<()> {
        match (&self.svg, picture) {
            (None, _) => Ok(()),
            (Some(file), Some(picture)) => save(file, svg::draw(picture).as_bytes()),
            (Some(file), None) => bail!("{} is not written: a side is over {LONGEST_DRAWN_SIDE}", shown(file)),
        }
    }
}

/// `None` for a pipe or a file, unless `COLUMNS` is set.
fn terminal_width() -> Option<usize> {
    let measured = terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into());
    measured.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok())
}
