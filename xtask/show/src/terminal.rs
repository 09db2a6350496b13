//! The heat map as text. It reads without colour too: the route is in brackets.

use super::picture::{Cell, Picture, Rgb, BLOCKED};
use anstyle::{Color, RgbColor, Style};
use board_core::Square;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// The picture, or why it is left out.
pub fn draw_if_it_fits(picture: &Picture) -> String {
    // A map's mark widens only its own column.
    let mut widths = vec![picture.label_width(); picture.size().width as usize];
    for square in picture.size().squares() {
        let width = &mut widths[square.x as usize];
        *width = text(&picture.cell(square)).width().max(*width);
    }
    let margin = picture.question.notation.row_label_width(picture.size());
    let needed = margin + 1 + widths.iter().map(|width| width + 2).sum::<usize>();
    match columns().filter(|&columns| columns < needed) {
        Some(columns) => {
            format!("The table needs {needed} columns and the terminal has {columns}. --svg FILE draws it.")
        }
        None => draw(picture, margin, &widths),
    }
}

/// The terminal's width. `None` for a pipe or a file, unless `COLUMNS` is set.
fn columns() -> Option<usize> {
    if let Some((width, _)) = terminal_size::terminal_size_of(std::io::stdout()) {
        return Some(width.0.into());
    }
    std::env::var("COLUMNS").ok()?.parse().ok()
}

fn draw(picture: &Picture, margin: usize, widths: &[usize]) -> String {
    let size = picture.size();
    let notation = picture.question.notation;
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

/// The nearest of the 256 colours that nearly every terminal has.
fn nearest([red, green, blue]: Rgb) -> Color {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into()
}
