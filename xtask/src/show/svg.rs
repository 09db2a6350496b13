//! The heat map as an SVG.

use super::picture::{Cell, Picture, Rgb, BLACK, WHITE};
use board_core::Square;
use itertools::Itertools;

/// The side of a square. The whole picture scales, so the unit is arbitrary.
const CELL: u32 = 40;
const ROUTE: &str = "#d62839";

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `label` centred on a point. The shift stands in for `dominant-baseline`, which some viewers lack.
fn text((x, y): (u32, u32), ink: Rgb, label: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" dy=".35em" fill="{}">{label}</text>"#, hex(ink))
}

pub fn draw(picture: &Picture) -> String {
    let size = picture.board.size();
    // The caption grows with the board, so that it can be read when the whole picture is in view.
    let caption_size = (size.width.max(size.height) * CELL / 40).max(15);
    let (left, top) = (CELL / 2 + 10 * picture.margin_width() as u32, 3 * caption_size);
    let (right, bottom) = (left + size.width * CELL, top + size.height * CELL);
    let width = right.max(left + picture.caption.len() as u32 * caption_size * 11 / 20) + CELL / 2;
    let height = bottom + CELL;
    let centre = |Square { x, y }| (left + x * CELL + CELL / 2, bottom - y * CELL - CELL / 2);

    let cell = |square: Square| {
        let (Cell { label, background, ink }, (x, y)) = (picture.cell(square), centre(square));
        let (x0, y0, side, fill) = (x - CELL / 2, y - CELL / 2, CELL - 1, hex(background));
        let label = if picture.board.is_open(square) { text((x, y), ink, &label) } else { String::new() };
        format!(r#"<rect x="{x0}" y="{y0}" width="{side}" height="{side}" fill="{fill}"/>{label}"#)
    };
    let mark = |&square: &Square| {
        let ((x, y), radius) = (centre(square), CELL * 2 / 5);
        let disc = format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" stroke="{ROUTE}" stroke-width="3"/>"#,
            hex(WHITE)
        );
        disc + &text((x, y), BLACK, &picture.cell(square).label)
    };
    let column = |x| text((centre(Square::new(x, 0)).0, bottom + CELL * 2 / 5), BLACK, &picture.notation.column(x));
    let row = |y| text((left / 2, centre(Square::new(0, y)).1), BLACK, &picture.notation.row(y));

    let cells = size.squares().map(cell).join("\n");
    let axes = (0..size.width).map(column).chain((0..size.height).map(row)).join("\n");
    let route = picture.route.iter().map(|&square| centre(square)).map(|(x, y)| format!("{x},{y}")).join(" ");
    let marks = picture.marked.iter().sorted().map(mark).join("\n");
    let (font_size, line_width) = ((48 / picture.label_width()).min(17), caption_size / 8 + 2);
    let (caption, baseline) = (picture.caption, 2 * caption_size);
    // A large board opens at a size that fits a screen.
    let [shown_width, shown_height] = [width, height].map(|side| side * width.min(1400) / width);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="sans-serif">
<title>{caption}</title>
<rect width="{width}" height="{height}" fill="white"/>
<text x="{left}" y="{baseline}" font-size="{caption_size}">{caption}</text>
<g text-anchor="middle" font-size="{font_size}">
{cells}
{axes}
<polyline points="{route}" fill="none" stroke="{ROUTE}" stroke-width="{line_width}"/>
{marks}
</g>
</svg>
"#
    )
}
