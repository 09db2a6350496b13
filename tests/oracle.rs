//! The slow, obvious search that the fast code is checked against. It shares nothing with `board-core`.

// Each test crate that includes this file uses a part of it.
#![allow(dead_code)]

use std::collections::{BTreeMap, VecDeque};

/// `(x, y)`, or a step `(dx, dy)`.
pub type Point = (i64, i64);

/// A step, and how many times one move may repeat it.
pub type Way = (Point, u32);

pub const FAR: u32 = u32::MAX;

/// The steps (±a, ±b) and (±b, ±a) for each `(a, b)`.
pub fn symmetric(steps: &[Point], range: u32) -> Vec<Way> {
    let images = |&(a, b): &Point| [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)];
    steps.iter().flat_map(images).map(|step| (step, range)).collect()
}

/// The test for a square of an open board.
pub fn within(width: i64, height: i64) -> impl Fn(Point) -> bool {
    move |(x, y)| 0 <= x && x < width && 0 <= y && y < height
}

/// The squares one move from `from`.
pub fn moves_from(from: Point, ways: &[Way], is_open: &impl Fn(Point) -> bool) -> Vec<Point> {
    let mut squares = Vec::new();
    for &((dx, dy), range) in ways.iter().filter(|way| way.0 != (0, 0)) {
        let line = (1..=i64::from(range)).map(|steps| (from.0 + steps * dx, from.1 + steps * dy));
        squares.extend(line.take_while(|&square| is_open(square)));
    }
    squares
}

/// The fewest moves to each square that can be reached from one of `starts`.
pub fn distances(starts: &[Point], ways: &[Way], is_open: impl Fn(Point) -> bool) -> BTreeMap<Point, u32> {
    let open_starts = starts.iter().copied().filter(|&start| is_open(start));
    breadth_first(open_starts, |square| moves_from(square, ways, &is_open))
}

/// The fewest steps to each square that `after` leads to from one of `starts`.
pub fn breadth_first(starts: impl Iterator<Item = Point>, after: impl Fn(Point) -> Vec<Point>) -> BTreeMap<Point, u32> {
    let mut known: BTreeMap<_, _> = starts.map(|start| (start, 0)).collect();
    let mut queue: VecDeque<Point> = known.keys().copied().collect();
    while let Some(square) = queue.pop_front() {
        let moves = known[&square] + 1;
        for next in after(square) {
            known.entry(next).or_insert_with(|| {
                queue.push_back(next);
                moves
            });
        }
    }
    known
}
