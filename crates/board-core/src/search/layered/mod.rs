//! Searches by a rule on cells, where a state is a square and a layer.
//!
//! The layer that a move leaves and the cell that it enters decide its cost and its next layer. So of all the moves
//! from one layer onto one square, the first is the best. Both engines keep just that mark, and no table of costs.

pub(crate) mod flat;
pub(crate) mod maze;
mod mosaic;
pub(crate) mod rule;
mod tiled;

use maze::{Maze, Trip};
use tiled::{Scattered, TiledSearch};

/// The choice of engine.
pub(crate) fn least_cost(maze: &Maze, trip: Trip) -> Option<u64> {
    // Tiles gain where many squares of each have one cost: for short leaps and small costs.
    if let Some(search) = TiledSearch::new(maze) {
        match search.least_cost(trip) {
            Ok(cost) => return cost,
            // A corridor shows only in the search, and soon enough that starting again costs little.
            Err(Scattered) => {}
        }
    }
    flat::least_cost(maze, trip)
}
