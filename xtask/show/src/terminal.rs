//! The heat map as text. It reads without colour too: the route is in brackets.

use super::picture::{Cell, Picture, Rgb, BLOCKED};
use super::question::Question;
use anstyle::{Ansi256Color, Color, Style};
use board_core::Square;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// Tells, before any search, if the columns' labels alone are too wide for the terminal.
pub fn why_no_table_fits(question: &Question) -> Option<String> {
    let size = question.board.size();
    why_too_wide(question, &vec![question.notation.column_label_width(size); size.width as usize])
}

/// The picture, or why it is left out.
pub fn draw_if_it_fits(picture: &Picture) -> String {
    // A map's mark widens only its own column.
    let mut widths = vec![picture.label_width(); picture.size().width as usize];
    for square in picture.size().squares() {
        let width = &mut widths[square.x as usize];
        *width = text(&picture.cell(square)).width().max(*width);
    }
    why_too_wide(picture.question, &widths).unwrap_or_else(|| draw(picture, &widths))
}

fn why_too_wide(question: &Question, widths: &[usize]) -> Option<String> {
    let margin = question.notation.row_label_width(question.board.size()) + 1;
    let needed = margin + widths.iter().map(|width| width + 2).sum::<usize>();
    let columns = columns().filter(|&columns| columns < needed)?;
    Some(format!("The table needs at least {needed} columns and the terminal has {columns}. --svg FILE draws it."))
}

/// The terminal's width. `None` for a pipe or a file, unless `COLUMNS` is set.
fn columns() -> Option<usize> {
    if let Some((width, _)) = terminal_size::terminal_size_of(std::io::stdout()) {
        return Some(width.0.into());
    }
    std::env::var("COLUMNS").ok()?.parse().ok()
}

fn draw(picture: &Picture, widths: &[usize]) -> String {
    let size = picture.size();
    let notation = picture.question.notation;
    let margin = notation.row_label_width(size);
    let column_labels = (0..).zip(widths).map(|(x, &width)| format!("{:>width$}", notation.column(x))).join("  ");
    let mut lines = vec![format!("{:margin$}  {column_labels}", "")];
    for y in 0..size.height {
        let cells = (0..).zip(widths).map(|(x, &width)| draw_cell(picture, Square::new(x, y), width)).join("");
        lines.push(format!("{:>margin$} {cells}", notation.row(y)));
    }
    if !notation.starts_at_the_top() {
        lines.reverse();
    }
    lines.join("\n")
}

fn draw_cell(picture: &Picture, square: Square, width: usize) -> String {
    let cell = picture.cell(square);
    let text = text(&cell);
    // `format!` would pad by characters, and a Chinese one takes two columns.
    let padding = " ".repeat(width - text.width());
    let style = Style::new().bg_color(Some(nearest(cell.background))).fg_color(Some(nearest(cell.ink)));
    if picture.highlighted.contains(&square) {
        format!("{}[{padding}{text}]{style:#}", style.bold())
    } else {
        format!("{style} {padding}{text} {style:#}")
    }
}

fn text(cell: &Cell) -> String {
    let Some(mark) = &cell.mark else { return cell.label.clone() };
    let could_be_a_label = mark.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    if cell.label == BLOCKED && !could_be_a_label {
        return mark.clone();
    }
    format!("{mark}:{}", cell.label)
}

/// A colour of the 6×6×6 cube that nearly every terminal has. Its levels are 0, 95, 135, 175, 215 and 255.
fn nearest(colour: Rgb) -> Color {
    let [red, green, blue] = colour.map(|level| match level {
        0..48 => 0,
        48..115 => 1,
        115.. => (level - 35) / 40,
    });
    Ansi256Color(16 + 36 * red + 6 * green + blue).into()
}
