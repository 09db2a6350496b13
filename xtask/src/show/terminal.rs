//! The heat map as text. It reads without colour too: the route is in brackets.

use super::picture::{Cell, Picture, Rgb};
use anstyle::{Ansi256Color, Color, Style};
use board_core::Square;
use itertools::Itertools;

/// The picture, or why it is left out.
pub fn draw_if_it_fits(picture: &Picture) -> String {
    let needed = picture.margin_width() + 1 + picture.size().width as usize * (picture.label_width() + 2);
    match columns() {
        Some(columns) if needed > columns => {
            format!("The table needs {needed} columns and the terminal has {columns}. --svg FILE draws it.")
        }
        _ => draw(picture),
    }
}

/// The terminal's width. `None` for a pipe or a file, unless `COLUMNS` is set.
fn columns() -> Option<usize> {
    if let Some((width, _)) = terminal_size::terminal_size_of(std::io::stdout()) {
        return Some(width.0.into());
    }
    std::env::var("COLUMNS").ok()?.parse().ok()
}

fn draw(picture: &Picture) -> String {
    let size = picture.size();
    let notation = picture.question.notation;
    let (margin, width) = (picture.margin_width(), picture.label_width());
    let mut lines = Vec::new();
    for y in (0..size.height).rev() {
        let cells = (0..size.width).map(|x| cell(picture, Square::new(x, y), width)).join("");
        lines.push(format!("{:>margin$} {cells}", notation.row(y)));
    }
    let column_labels = (0..size.width).map(|x| format!("{:>width$}", notation.column(x))).join("  ");
    lines.push(format!("{:margin$}  {column_labels}", ""));
    lines.join("\n")
}

fn cell(picture: &Picture, square: Square, width: usize) -> String {
    let Cell { label, background, ink } = picture.cell(square);
    let style = Style::new().bg_color(Some(nearest(background))).fg_color(Some(nearest(ink)));
    if picture.highlighted.contains(&square) {
        format!("{}[{label:>width$}]{style:#}", style.bold())
    } else {
        format!("{style} {label:>width$} {style:#}")
    }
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
