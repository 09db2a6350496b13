//! Runs: squares side by side in one row that a sideways step joins. They are found 64 squares at a time.

use super::forest::Forest;
use crate::geometry::{Size, Square};
use crate::moves::Move;
use crate::tiles::shape::{each_bit, lowest_bits};
use crate::tiles::string::{BitString, Ranked};
use std::ops::Range;

/// Up to 64 squares from `first` rightwards. A bit stands for each, from the lowest.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: Square,
    pub length: u32,
}

impl Span {
    /// The squares that pass `test`.
    #[inline]
    pub fn select(self, test: impl Fn(Square) -> bool) -> u64 {
        let square = |along: u32| Square::new(self.first.x + along, self.first.y);
        (0..self.length).fold(0, |bits, along| bits | u64::from(test(square(along))) << along)
    }
}

/// What makes regions. Bits past the end of a span are ignored.
pub trait Terrain {
    /// The squares that are in some region. The span starts at a multiple of 64.
    fn inside(&self, span: Span) -> u64;

    /// The squares that a step of `way` joins to where it lands, if both are inside. It lands on the board.
    fn joined(&self, span: Span, way: &Move) -> u64;
}

/// Runs are numbered from 0, in reading order.
#[derive(Clone, Debug)]
pub struct Runs {
    size: Size,
    inside: BitString,
    /// The first square of each run.
    starts: Ranked,
}

impl Runs {
    /// Unless the piece `goes_sideways`, each square is a run.
    pub fn find(terrain: &impl Terrain, size: Size, goes_sideways: bool) -> Self {
        let mut inside = BitString::zeros(size.area() as usize);
        for_each_span(0..size.width, 0..size.height, |span| {
            inside.set(index(size, span.first), terrain.inside(span) & lowest_bits(span.length));
        });
        let mut starts = inside.clone();
        if goes_sideways {
            for_each_span(1..size.width, 0..size.height, |span| {
                let at = index(size, span.first);
                starts.clear(
                    at,
                    inside.window(at - 1) & terrain.joined(span, &Move::leap(-1, 0)) & lowest_bits(span.length),
                );
            });
        }
        Self { size, inside, starts: Ranked::new(starts) }
    }

    pub fn count(&self) -> u32 {
        self.starts.ones_up_to(self.size.area() as usize)
    }

    /// The run of `square`, or `None` if it is in no region.
    pub fn of(&self, square: Square) -> Option<u32> {
        if !self.size.contains(square) {
            return None;
        }
        let at = self.size.index_of(square);
        (self.inside.window(at) & 1 == 1).then(|| self.at(at))
    }

    #[inline]
    fn at(&self, index: usize) -> u32 {
        self.starts.ones_up_to(index) - 1
    }

    /// Joins the runs at the two ends of every step of `way`.
    pub fn join(&self, terrain: &impl Terrain, way: &Move, forest: &mut Forest) {
        let size = self.size;
        for_each_span(with_room(size.width, way.offset.dx), with_room(size.height, way.offset.dy), |span| {
            let Some(landing) = size.step(span.first, way.offset) else { return };
            let (from, to) = (index(size, span.first), index(size, landing));
            let steps = self.inside.window(from) & self.inside.window(to) & terrain.joined(span, way);
            // A step beside another joins the same two runs, unless a new run starts at one of its ends.
            let repeats = steps << 1 & !self.starts.bits.window(from) & !self.starts.bits.window(to);
            for along in each_bit(steps & !repeats & lowest_bits(span.length)) {
                forest.join(self.at(from + along as usize), self.at(to + along as usize));
            }
        });
    }

    /// Shows `add` each run with its number of squares, in parts if it is long.
    pub fn measure(&self, mut add: impl FnMut(u32, u32)) {
        let mut runs_started = 0;
        for (&inside, &starts) in self.inside.words().iter().zip(self.starts.bits.words()) {
            let going_on = inside & !starts;
            if going_on & 1 == 1 {
                add(runs_started - 1, going_on.trailing_ones());
            }
            for start in each_bit(starts) {
                add(runs_started, 1 + (going_on >> start >> 1).trailing_ones());
                runs_started += 1;
            }
        }
    }
}

fn index(size: Size, square: Square) -> usize {
    (square.y * size.width + square.x) as usize
}

fn for_each_span(columns: Range<u32>, rows: Range<u32>, mut visit: impl FnMut(Span)) {
    for y in rows {
        for x in columns.clone().step_by(64) {
            visit(Span { first: Square::new(x, y), length: (columns.end - x).min(64) });
        }
    }
}

/// The coordinates that are still below `side` after `change`.
fn with_room(side: u32, change: i64) -> Range<u32> {
    let lost = change.unsigned_abs().min(side.into()) as u32;
    if change < 0 {
        lost..side
    } else {
        0..side - lost
    }
}
