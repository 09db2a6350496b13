//! Connected regions, in one pass: squares side by side form runs, and a union-find joins the runs.

mod forest;
pub mod runs;

use crate::geometry::{Offset, Size, Square};
use crate::grid::Grid;
use crate::moves::Move;
use crate::piece::Piece;
use forest::Forest;
use runs::{Runs, Span, Terrain};

/// The connected regions of a board or a grid, from [`Board::regions`](crate::Board::regions) or [`Regions::of_equal`].
///
/// Regions are labelled from 0, in the reading order of their first squares. A move joins two squares whichever way it
/// goes, so a one-way or hobbled piece may not get from every square of a region to every other.
#[derive(Clone, Debug)]
pub struct Regions {
    runs: Runs,
    /// The region of each run.
    labels: Vec<u32>,
    sizes: Vec<u32>,
}

impl<T: PartialEq> Terrain for Grid<T> {
    fn inside(&self, _: Span) -> u64 {
        u64::MAX
    }

    fn joined(&self, span: Span, way: &Move) -> u64 {
        span.select(|from| self.size().step(from, way.offset).is_some_and(|to| self[from] == self[to]))
    }
}

impl Regions {
    /// The regions of equal values, where a step of `piece` joins two squares. Nothing hobbles it here.
    ///
    /// O(area × moves of the piece).
    pub fn of_equal<T: PartialEq>(grid: &Grid<T>, piece: &Piece) -> Self {
        Self::of(grid, grid.size(), piece)
    }

    /// For a size that can be stored.
    pub(crate) fn of(terrain: &impl Terrain, size: Size, piece: &Piece) -> Self {
        let runs = Runs::find(terrain, size, piece.moves().iter().any(is_sideways));
        let mut forest = Forest::new(runs.count());
        for way in piece.moves() {
            // Joining has no direction, so of two opposite moves one is enough.
            let is_repeat = way.offset > Offset::new(0, 0) && piece.moves().contains(&way.reversed());
            if !is_repeat && !is_sideways(way) {
                runs.join(terrain, way, &mut forest);
            }
        }
        let (labels, count) = forest.into_labels();
        let mut sizes = vec![0; count];
        runs.measure(|run, squares| sizes[labels[run as usize] as usize] += squares);
        Self { runs, labels, sizes }
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The region of `square`, or `None` if it is blocked or off the board. O(1).
    pub fn label(&self, square: Square) -> Option<usize> {
        self.runs.of(square).map(|run| self.labels[run as usize] as usize)
    }

    /// The number of squares in each region, by label.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }
}

fn is_sideways(way: &Move) -> bool {
    matches!(way.offset, Offset { dx: -1 | 1, dy: 0 }) && !way.has_legs()
}
