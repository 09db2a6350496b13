//! The heat map as text. It reads without colour too: the route is in brackets.

use super::picture::{Cell, Picture, Rgb};
use anstyle::{Ansi256Color, Color, Style};
use board_core::Square;
use itertools::Itertools;

/// The columns that [`draw`] needs.
pub fn width(picture: &Picture) -> usize {
    picture.margin_width() + 1 + picture.board.size().width as usize * (picture.label_width() + 2)
}

pub fn draw(picture: &Picture) -> String {
    let (size, margin, width) = (picture.board.size(), picture.margin_width(), picture.label_width());
    let cell = |square: Square| {
        let Cell { label, background, ink } = picture.cell(square);
        let style = Style::new().bg_color(Some(nearest(background))).fg_color(Some(nearest(ink)));
        match picture.marked.contains(&square) {
            true => format!("{}[{label:>width$}]{style:#}", style.bold()),
            false => format!("{style} {label:>width$} {style:#}"),
        }
    };
    let row = |y| {
        format!("{:>margin$} {}", picture.notation.row(y), (0..size.width).map(|x| cell(Square::new(x, y))).join(""))
    };
    let columns = (0..size.width).map(|x| format!("{:>width$}", picture.notation.column(x))).join("  ");
    (0..size.height).rev().map(row).chain([format!("{:margin$}  {columns}", "")]).join("\n")
}

/// A colour of the 6×6×6 cube that nearly every terminal has. Its levels are 0, 95, 135, 175, 215 and 255.
fn nearest(colour: Rgb) -> Color {
    let [red, green, blue] = colour.map(|level| if level < 48 { 0 } else { (level.saturating_sub(35) / 40).max(1) });
    Ansi256Color(16 + 36 * red + 6 * green + blue).into()
}
