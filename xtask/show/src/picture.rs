//! What both drawings show, and the colours that they share.

use super::question::{Answer, Question, Table};
use board_core::{Size, Square};
use std::collections::BTreeSet;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0x1A; 3];
pub const WHITE: Rgb = [0xFF; 3];

/// The label of a blocked square.
pub const BLOCKED: &str = "#";

/// From light to dark, so that the order survives grey print and colour blindness.
const HEAT: [Rgb; 5] = [[253, 238, 140], [150, 214, 130], [58, 170, 160], [44, 108, 170], [70, 50, 130]];

/// The place in [`HEAT`] from which white ink reads better than black.
const DARK_FROM: f64 = 2.5;

pub struct Picture<'a> {
    pub question: &'a Question<'a>,
    table: &'a Table,
    pub answer: &'a Answer,
    /// The route, or where there is none, the starts and the goals.
    pub highlighted: BTreeSet<Square>,
}

pub struct Cell {
    /// The number of moves, `-` or `#`.
    pub label: String,
    /// A map's own character, as printable text.
    pub mark: Option<String>,
    pub background: Rgb,
    pub ink: Rgb,
}

impl<'a> Picture<'a> {
    pub fn new(question: &'a Question, table: &'a Table, answer: &'a Answer) -> Self {
        let mut highlighted = BTreeSet::from_iter(answer.route.iter().copied());
        if highlighted.is_empty() {
            highlighted.extend(&question.start.squares);
            highlighted.extend(question.goal.iter().flat_map(|goal| &goal.squares));
        }
        Self { question, table, answer, highlighted }
    }

    pub fn size(&self) -> Size {
        self.question.board.size()
    }

    pub fn cell(&self, square: Square) -> Cell {
        let mark = self.question.map.as_ref().and_then(|map| map.mark(square));
        if !self.question.board.is_open(square) {
            let mark = mark.filter(|mark| mark != BLOCKED);
            return Cell { label: BLOCKED.into(), mark, background: BLACK, ink: [0x88; 3] };
        }
        let Some(moves) = self.table.distances.get(square) else {
            return Cell { label: "-".into(), mark, background: [0xE8; 3], ink: [0x66; 3] };
        };
        let place = f64::from(moves) / f64::from(self.table.farthest.max(1)) * (HEAT.len() - 1) as f64;
        let ink = if place < DARK_FROM { BLACK } else { WHITE };
        Cell { label: moves.to_string(), mark, background: heat(place), ink }
    }

    /// The most characters in a cell's or a column's label.
    pub fn label_width(&self) -> usize {
        let last_column = self.question.notation.column(self.size().width - 1);
        self.table.farthest.to_string().len().max(last_column.len())
    }
}

/// The colour at a fractional index into [`HEAT`].
fn heat(place: f64) -> Rgb {
    let lower = (place as usize).min(HEAT.len() - 2);
    let fraction = place - lower as f64;
    std::array::from_fn(|channel| {
        let from = f64::from(HEAT[lower][channel]);
        let to = f64::from(HEAT[lower + 1][channel]);
        (from + (to - from) * fraction) as u8
    })
}
