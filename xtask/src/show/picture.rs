//! What both drawings show, and the colours that they share.

use super::notation::Notation;
use board_core::{Board, Distances, Square};
use std::collections::HashSet;

pub struct Picture<'a> {
    pub board: &'a Board,
    pub distances: &'a Distances,
    pub farthest: u32,
    pub notation: Notation,
    /// The start, the goal and the route between them, as far as each exists.
    pub marked: HashSet<Square>,
    pub route: &'a [Square],
    pub caption: &'a str,
}

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0x1A; 3];
pub const WHITE: Rgb = [0xFF; 3];

pub struct Cell {
    pub label: String,
    pub background: Rgb,
    pub ink: Rgb,
}

impl Picture<'_> {
    pub fn cell(&self, square: Square) -> Cell {
        match self.distances.get(square) {
            Some(moves) => self.heat(moves),
            None if self.board.is_open(square) => Cell { label: "-".into(), background: [0xE8; 3], ink: [0x66; 3] },
            None => Cell { label: "#".into(), background: BLACK, ink: [0x88; 3] },
        }
    }

    /// From light to dark, so that the order survives grey print and colour blindness.
    pub fn heat(&self, moves: u32) -> Cell {
        const STOPS: [Rgb; 5] = [[253, 238, 140], [150, 214, 130], [58, 170, 160], [44, 108, 170], [70, 50, 130]];
        let place = f64::from(moves) / f64::from(self.farthest.max(1)) * (STOPS.len() - 1) as f64;
        let lower = (place as usize).min(STOPS.len() - 2);
        let blend = |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * (place - lower as f64);
        let background = [0, 1, 2].map(|channel| blend(STOPS[lower][channel], STOPS[lower + 1][channel]) as u8);
        Cell { label: moves.to_string(), background, ink: if place < 2.5 { BLACK } else { WHITE } }
    }

    /// The most characters in a cell's or a column's label.
    pub fn label_width(&self) -> usize {
        self.farthest.to_string().len().max(self.notation.column(self.board.size().width - 1).len())
    }

    /// The most characters in a row's label.
    pub fn margin_width(&self) -> usize {
        self.notation.row(self.board.size().height - 1).len()
    }
}
