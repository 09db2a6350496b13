//! `cargo xtask show`: a distance table as a heat map, with a shortest route.

mod blocked;
mod notation;
mod picture;
mod piece;
mod question;
mod source;
mod svg;
mod terminal;

use crate::output::{save, say, shown};
use anyhow::{bail, Result};
use board_core::{Board, Size, Square};
use itertools::Itertools;
use notation::{dimensions, TypedSquare};
use picture::Picture;
use piece::NamedPiece;
use question::Question;
use source::Source;
use std::path::PathBuf;

/// Past this side an SVG is too heavy for a browser, and text is too long to scroll.
const LONGEST_DRAWN_SIDE: u32 = 500;

/// Draw a piece's fewest moves to every square, and a shortest route to one
///
/// The bottom left square is a1, or 0,0. In the picture, # is blocked, - is unreachable and [ ] marks the route.
#[derive(clap::Args)]
pub struct Show {
    /// A name (knight, horse, king, queen, rook, bishop, ...), a leap such as 2,3, or several joined with +
    #[arg(long, default_value = "knight", value_parser = NamedPiece::parse)]
    piece: NamedPiece,
    /// The size of the board [default: that of --blocked, or 8x8]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = notation::size)]
    board: Option<Size>,
    /// The start: a1, or x,y counted from 0
    #[arg(long, value_name = "SQUARE", default_value = "a1", value_parser = TypedSquare::parse)]
    from: TypedSquare,
    /// The goal of a route
    #[arg(long, value_name = "SQUARE", value_parser = TypedSquare::parse)]
    to: Option<TypedSquare>,
    /// A text map of . (open) and # (blocked), with the top row first
    #[arg(long, value_name = "FILE")]
    blocked: Option<PathBuf>,
    /// Also write the picture as an SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Show {
    pub fn run(self) -> Result<()> {
        let question = self.question()?;
        let size = question.board.size();
        match question.goal {
            Some(goal) if size.area() > Size::MAX_STORED_AREA => self.answer_by_formula(&question, goal),
            _ => self.answer_with_table(&question),
        }
    }

    fn question(&self) -> Result<Question> {
        let board = match &self.blocked {
            Some(file) => {
                let source = Source::file(file)?;
                if let Some(svg) = &self.svg {
                    source.protect_from(svg)?;
                }
                blocked::read(&source)?
            }
            None => Board::open(self.board.unwrap_or(Size::new(8, 8))),
        };
        let size = board.size();
        if let Some(asked) = self.board.filter(|&asked| asked != size) {
            bail!("--board is {}, but the map in --blocked is {}", dimensions(asked), dimensions(size));
        }
        let start = self.from.on(size)?;
        let goal = self.to.map(|goal| goal.on(size)).transpose()?;
        Ok(Question { piece: self.piece.clone(), board, notation: self.from.notation.within(size), start, goal })
    }

    fn answer_by_formula(&self, question: &Question, goal: Square) -> Result<()> {
        let moves = question.board.fewest_moves(&question.piece.piece, question.start, goal)?;
        say(question.caption_for_goal(goal, moves))?;
        say("A formula gave this. A board of over 10^8 squares gets no table or route.")?;
        self.refuse_svg()
    }

    fn answer_with_table(&self, question: &Question) -> Result<()> {
        let route = question.route()?;
        let table = question.table()?;
        let caption = match question.goal {
            Some(goal) => question.caption_for_goal(goal, table.distances.get(goal)),
            None => question.caption_for_table(&table),
        };

        // A failure to save is reported last, so that the answer is not lost with it.
        let saved;
        let size = question.board.size();
        if size.width.max(size.height) <= LONGEST_DRAWN_SIDE {
            let picture = Picture::new(question, &table, &route, &caption);
            saved = self.save_svg(&picture);
            say(terminal::draw_if_it_fits(&picture))?;
        } else {
            saved = self.refuse_svg();
            say(format!("The table is not drawn, as a side is over {LONGEST_DRAWN_SIDE}."))?;
        }
        say(&caption)?;
        if !route.is_empty() {
            say(format!("route: {}", route.iter().map(|&square| question.notation.square(square)).format(" ")))?;
        }
        saved
    }

    fn save_svg(&self, picture: &Picture) -> Result<()> {
        let Some(file) = &self.svg else { return Ok(()) };
        save(file, svg::draw(picture).as_bytes())
    }

    fn refuse_svg(&self) -> Result<()> {
        let Some(file) = &self.svg else { return Ok(()) };
        bail!("{} is not written: a side is over {LONGEST_DRAWN_SIDE}", shown(file))
    }
}
