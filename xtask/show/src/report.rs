//! Answers a question at no more cost than what will be shown of it.

use super::notation::Notation;
use super::picture::Picture;
use super::question::{Answer, Question};
use super::{svg, terminal};
use anyhow::{bail, Result};
use board_core::Size;
use board_run::console;
use board_run::output::save;
use itertools::Itertools;
use std::path::Path;

/// Past this side an SVG is too heavy for a browser, and text is too long to scroll.
const LONGEST_DRAWN_SIDE: u32 = 500;

/// A route can have 10^8 squares, so it is printed this many at a time.
const SQUARES_PER_WRITE: usize = 4096;

pub fn report(question: &Question, svg_file: Option<&Path>) -> Result<()> {
    if let Some(map) = &question.map {
        console::say(map.summary())?;
    }
    let size = question.board.size();
    if size.width.max(size.height) <= LONGEST_DRAWN_SIDE {
        return with_picture(question, svg_file);
    }
    if let Some(goal) = question.goal.as_ref().filter(|_| size.area() > Size::MAX_STORED_AREA) {
        console::say(question.caption_by_formula(goal)?)?;
        console::say("A formula gave this. A board of over 10^8 squares gets no table or route.")?;
    } else {
        let answer = question.answer()?;
        console::say(format!("The table is not drawn, as a side is over {LONGEST_DRAWN_SIDE}."))?;
        print_answer(&answer, question.notation)?;
    }
    let Some(file) = svg_file else { return Ok(()) };
    bail!("{} is not written: a side is over {LONGEST_DRAWN_SIDE}", file.display())
}

fn with_picture(question: &Question, svg_file: Option<&Path>) -> Result<()> {
    let table = question.table()?;
    let answer = question.answer_from(&table);
    let picture = Picture::new(question, &table, &answer);
    // The file is written even if standard output is closed, and the answer is printed even if the file cannot be.
    let saved = svg_file.map_or(Ok(()), |file| save(file, svg::draw(&picture).as_bytes()));
    console::say(terminal::draw_if_it_fits(&picture))?;
    print_answer(&answer, question.notation)?;
    saved
}

fn print_answer(answer: &Answer, notation: Notation) -> Result<()> {
    console::say(&answer.caption)?;
    if answer.route.is_empty() {
        return Ok(());
    }
    console::print("route:")?;
    for squares in answer.route.chunks(SQUARES_PER_WRITE) {
        let names = squares.iter().map(|&square| notation.square(square)).join(" ");
        console::print(&format!(" {names}"))?;
    }
    console::print("\n")
}
