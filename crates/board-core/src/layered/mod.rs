//! Searches by a rule on cells, where a state is a square and a layer.
//!
//! The layer that a move leaves and the cell that it enters decide its cost and its next layer. So of all the moves
//! from one layer onto one square, the first is the best. Both engines keep just that mark, and no table of costs.

pub mod flat;
pub mod maze;
mod mosaic;
pub mod rule;
mod tiled;

use maze::{Maze, Trip};
use tiled::TiledSearch;

/// The choice of engine.
pub fn least_cost(maze: &Maze, trip: &Trip) -> Option<u64> {
    // Tiles gain where many squares of each have one cost: for short leaps and small costs.
    if let Some(search) = TiledSearch::new(maze) {
        // A corridor shows only in the search. That gives up soon enough for a new start to cost little.
        if let Ok(cost) = search.least_cost(trip) {
            return cost;
        }
    }
    flat::cheapest_cost(maze, trip)
}
