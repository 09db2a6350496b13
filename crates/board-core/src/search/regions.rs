//! Connected regions, in one pass: squares side by side form runs, and a union-find joins the runs.

use crate::geometry::{Offset, Size, Square};
use crate::grid::Grid;
use crate::piece::{Move, Piece};
use std::ops::Range;

/// The connected regions of a board or a grid, from [`Board::regions`](crate::Board::regions) or [`Regions::of_equal`].
///
/// Regions are labelled from 0, in the reading order of their first squares. A move joins two squares whichever way it
/// goes, so a one-way or hobbled piece may not get from every square of a region to every other.
///
/// ```
/// # use board_core::{Piece, Scanner, Size, Square};
/// let map = Scanner::new("..#.\n##.#".as_bytes()).map(Size::rows_columns(2, 4), ".#")?;
/// let rooms = map.board(|cell| cell == b'.').regions(&Piece::WAZIR)?;
/// assert_eq!((rooms.count(), rooms.sizes()), (3, &[2, 1, 1][..]));
/// assert_eq!(rooms.label(Square::row_column(1, 2)), Some(2));
/// assert_eq!(rooms.label(Square::row_column(1, 1)), None);
/// # board_core::Outcome::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    size: Size,
    /// The run of each square, row by row.
    runs: Vec<Run>,
    /// The region of each run.
    labels: Vec<u32>,
    sizes: Vec<u32>,
}

/// Runs are numbered from 1, in reading order.
type Run = u32;

/// The run of a square that is in no region.
const OUTSIDE: Run = 0;

/// What makes regions.
pub(crate) trait Terrain {
    fn is_inside(&self, square: Square) -> bool;

    /// Whether a step of `way` joins two squares that are both inside.
    fn joins(&self, from: Square, to: Square, way: &Move) -> bool;
}

impl<T: PartialEq> Terrain for Grid<T> {
    fn is_inside(&self, _: Square) -> bool {
        true
    }

    fn joins(&self, from: Square, to: Square, _: &Move) -> bool {
        self[from] == self[to]
    }
}

impl Regions {
    /// The regions of equal values, where a step of `piece` joins two squares. Nothing hobbles it here.
    ///
    /// O(area × moves of the piece).
    ///
    /// ```
    /// # use board_core::{Piece, Regions, Scanner, Size};
    /// let map = Scanner::new("aab\nbba".as_bytes()).map(Size::rows_columns(2, 3), "a-z")?;
    /// assert_eq!(Regions::of_equal(&map, &Piece::WAZIR).count(), 4);
    /// assert_eq!(Regions::of_equal(&map, &Piece::KING).sizes(), [3, 3]);
    /// # board_core::Outcome::Ok(())
    /// ```
    pub fn of_equal<T: PartialEq>(grid: &Grid<T>, piece: &Piece) -> Self {
        Self::of(grid, grid.size(), piece)
    }

    /// For a size that can be stored.
    pub(crate) fn of(terrain: &impl Terrain, size: Size, piece: &Piece) -> Self {
        let sideways = piece.moves().iter().find(|way| is_sideways(way));
        let runs = find_runs(terrain, size, sideways);
        let mut forest = Forest::new(runs.iter().copied().max().unwrap_or(OUTSIDE));
        for way in piece.moves() {
            // Joining has no direction, so of two opposite moves one is enough.
            let is_repeat = way.offset > Offset::new(0, 0) && piece.moves().contains(&way.reversed());
            if !is_repeat && !is_sideways(way) {
                join_runs(terrain, size, way, &runs, &mut forest);
            }
        }
        let (labels, count) = forest.into_labels();
        // The spare last entry counts the squares outside, which saves a branch.
        let mut sizes = vec![0; count + 1];
        for &run in &runs {
            sizes[labels[run as usize] as usize] += 1;
        }
        sizes.pop();
        Self { size, runs, labels, sizes }
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The region of `square`, or `None` if it is blocked or off the board. O(1).
    pub fn label(&self, square: Square) -> Option<usize> {
        let run = self.runs[self.size.index_of(square)?];
        (run != OUTSIDE).then(|| self.labels[run as usize] as usize)
    }

    /// The number of squares in each region, by label.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }
}

fn is_sideways(way: &Move) -> bool {
    matches!(way.offset, Offset { dx: -1 | 1, dy: 0 }) && way.leg.is_none()
}

/// Numbers the runs that `sideways` makes. Without that move, each square is a run.
fn find_runs(terrain: &impl Terrain, size: Size, sideways: Option<&Move>) -> Vec<Run> {
    let mut runs = Vec::with_capacity(size.area() as usize);
    let mut run = OUTSIDE;
    for y in 0..size.height {
        let mut was_inside = false;
        runs.extend((0..size.width).map(|x| {
            let (left, square) = (Square::new(x.saturating_sub(1), y), Square::new(x, y));
            let is_inside = terrain.is_inside(square);
            // `&` and a product, because among random obstacles a branch would often be mispredicted.
            let goes_on = was_inside & sideways.is_some_and(|way| terrain.joins(left, square, way));
            run += Run::from(is_inside & !goes_on);
            was_inside = is_inside;
            run * Run::from(is_inside)
        }));
    }
    runs
}

/// Joins the runs at the two ends of every step of `way`.
fn join_runs(terrain: &impl Terrain, size: Size, way: &Move, runs: &[Run], forest: &mut Forest) {
    /// The pairs are gathered without a branch, this many columns at a time.
    const BATCH: usize = 256;
    let columns = with_room(size.width, way.offset.dx);
    let row_from = |square: Square| &runs[(square.y * size.width + square.x) as usize..];
    let mut pairs = [(OUTSIDE, OUTSIDE); BATCH];
    for y in with_room(size.height, way.offset.dy) {
        for first_x in columns.clone().step_by(BATCH) {
            let from = Square::new(first_x, y);
            let Some(to) = size.step(from, way.offset) else { continue };
            let length = (columns.end - first_x).min(BATCH as u32);
            let (mut count, mut last) = (0, (OUTSIDE, OUTSIDE));
            for (along, (&here, &there)) in (0..length).zip(row_from(from).iter().zip(row_from(to))) {
                let joins = terrain.joins(Square::new(from.x + along, y), Square::new(to.x + along, to.y), way);
                let pair = if joins { (here, there) } else { (OUTSIDE, OUTSIDE) };
                pairs[count % BATCH] = pair;
                count += usize::from((pair.0 != OUTSIDE) & (pair.1 != OUTSIDE) & (pair != last));
                last = pair;
            }
            for &(here, there) in &pairs[..count] {
                forest.join(here, there);
            }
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

/// A union-find over runs. Each run's parent is itself or an earlier run of its region.
struct Forest {
    parents: Vec<Run>,
}

impl Forest {
    fn new(last: Run) -> Self {
        Self { parents: (OUTSIDE..last + 1).collect() }
    }

    #[inline]
    fn join(&mut self, a: Run, b: Run) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Halves the path on its way.
    #[inline]
    fn root(&mut self, mut run: Run) -> Run {
        loop {
            let parent = self.parents[run as usize];
            let grandparent = self.parents[parent as usize];
            if grandparent == parent {
                return parent;
            }
            self.parents[run as usize] = grandparent;
            run = grandparent;
        }
    }

    /// The label of each run, and the number of regions, which is also the label of [`OUTSIDE`].
    fn into_labels(self) -> (Vec<u32>, usize) {
        // A parent comes first, so its entry is already a label when a child looks it up.
        let mut labels = self.parents;
        let mut count = 0;
        for run in 1..labels.len() {
            let parent = labels[run] as usize;
            if parent == run {
                labels[run] = count;
                count += 1;
            } else {
                labels[run] = labels[parent];
            }
        }
        labels[OUTSIDE as usize] = count;
        (labels, count as usize)
    }
}
