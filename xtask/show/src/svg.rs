//! The heat map as an SVG.

use super::picture::{Cell, Picture, Rgb, BLACK, WHITE};
use board_core::Square;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// The side of a square. The whole picture scales, so the unit is arbitrary.
const CELL: u32 = 40;
const ROUTE_COLOUR: &str = "#d62839";
const TAG_COLOUR: &str = "#444444";

/// A large board opens at a size that fits a screen.
const WIDEST_ON_SCREEN: u32 = 1400;

/// A place in the picture, from its top left.
#[derive(Clone, Copy)]
struct Point {
    x: u32,
    y: u32,
}

/// A picture, and where its board lies.
struct Drawing<'a> {
    picture: &'a Picture<'a>,
    caption_size: u32,
    left: u32,
    top: u32,
}

pub fn draw(picture: &Picture) -> String {
    let size = picture.size();
    // The caption grows with the board, so that it can be read when the whole picture is in view.
    let caption_size = size.width.max(size.height).max(15);
    let notation = picture.question.notation;
    let left = CELL / 2 + 10 * notation.row_label_width(size) as u32;
    let room_for_column_labels = if notation.starts_at_the_top() { CELL * 3 / 5 } else { 0 };
    let top = 3 * caption_size + room_for_column_labels;
    Drawing { picture, caption_size, left, top }.document()
}

impl Drawing<'_> {
    fn document(&self) -> String {
        let Self { picture, caption_size, left, .. } = *self;
        let caption = escape(&picture.answer.caption);
        let caption_baseline = 2 * caption_size;
        // A letter is about 11/20 as wide as it is high.
        let caption_width = picture.answer.caption.width() as u32 * caption_size * 11 / 20;
        let width = left + caption_width.max(picture.size().width * CELL) + CELL / 2;
        let height = self.bottom() + CELL;
        let shown_width = width.min(WIDEST_ON_SCREEN);
        let shown_height = height * shown_width / width;
        let font_size = (48 / picture.label_width()).min(17);

        let cells = picture.size().squares().map(|square| self.cell(square)).join("\n");
        let axes = self.axes();
        let route = self.route();
        let discs = picture.highlighted.iter().map(|&square| self.disc(square)).join("\n");
        let marks = picture.size().squares().filter_map(|square| self.mark(square)).join("");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="sans-serif">
<title>{caption}</title>
<rect width="{width}" height="{height}" fill="white"/>
<text x="{left}" y="{caption_baseline}" font-size="{caption_size}">{caption}</text>
<g text-anchor="middle" font-size="{font_size}">
{cells}
{axes}
{route}
{discs}
{marks}</g>
</svg>
"#
        )
    }

    fn bottom(&self) -> u32 {
        self.top + self.picture.size().height * CELL
    }

    fn centre(&self, square: Square) -> Point {
        let x = self.left + square.x * CELL + CELL / 2;
        let from_first_row = square.y * CELL + CELL / 2;
        if self.picture.question.notation.starts_at_the_top() {
            return Point { x, y: self.top + from_first_row };
        }
        Point { x, y: self.bottom() - from_first_row }
    }

    fn cell(&self, square: Square) -> String {
        let Cell { label, background, ink, .. } = self.picture.cell(square);
        let centre = self.centre(square);
        let (x, y) = (centre.x - CELL / 2, centre.y - CELL / 2);
        let side = CELL - 1;
        let tile = format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{}"/>"#, hex(background));
        if !self.picture.question.board.is_open(square) {
            return tile;
        }
        tile + &text(centre, ink, &label)
    }

    fn axes(&self) -> String {
        let notation = self.picture.question.notation;
        let gap = CELL * 2 / 5;
        let column_labels_y = if notation.starts_at_the_top() { self.top - gap } else { self.bottom() + gap };
        let mut labels = Vec::new();
        for x in 0..self.picture.size().width {
            let place = Point { y: column_labels_y, ..self.centre(Square::new(x, 0)) };
            labels.push(text(place, BLACK, &notation.column(x)));
        }
        for y in 0..self.picture.size().height {
            let place = Point { x: self.left / 2, ..self.centre(Square::new(0, y)) };
            labels.push(text(place, BLACK, &notation.row(y)));
        }
        labels.join("\n")
    }

    fn route(&self) -> String {
        let centres = self.picture.answer.route.iter().map(|&square| self.centre(square));
        let points = centres.map(|Point { x, y }| format!("{x},{y}")).join(" ");
        let line_width = self.caption_size / 8 + 2;
        format!(r#"<polyline points="{points}" fill="none" stroke="{ROUTE_COLOUR}" stroke-width="{line_width}"/>"#)
    }

    fn disc(&self, square: Square) -> String {
        let centre @ Point { x, y } = self.centre(square);
        let radius = CELL * 2 / 5;
        let fill = hex(WHITE);
        let label = text(centre, BLACK, &self.picture.cell(square).label);
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ROUTE_COLOUR}" stroke-width="3"/>{label}"#
        )
    }

    /// A map's own character, on a tag in the square's top left corner.
    fn mark(&self, square: Square) -> Option<String> {
        let mark = self.picture.cell(square).mark?;
        let centre = self.centre(square);
        let (x, y) = (centre.x - CELL / 2, centre.y - CELL / 2);
        let letters = mark.width().max(1) as u32;
        // A long mark is set smaller, to stay within its square.
        let font_size = (56 / letters).clamp(1, 13);
        let (width, height) = ((letters * font_size * 2 / 3 + 6).min(CELL - 1), 15);
        let tag = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{TAG_COLOUR}"/>"#);
        let label = text(Point { x: x + width / 2, y: y + height / 2 }, WHITE, &mark);
        Some(format!("<g font-size=\"{font_size}\" font-weight=\"bold\">{tag}{label}</g>\n"))
    }
}

/// `label` centred on a point. The shift stands in for `dominant-baseline`, which some viewers lack.
fn text(Point { x, y }: Point, ink: Rgb, label: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" dy=".35em" fill="{}">{}</text>"#, hex(ink), escape(label))
}

/// Printable text as the content of an element.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
