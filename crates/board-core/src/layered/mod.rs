//! Searches by a rule on cells, where a state is a square and a layer.
//!
//! The layer that a move leaves and the cell that it enters decide its cost and its next layer. So of all the moves
//! from one layer onto one square, the first is the best. Both engines keep just that mark, and no table of costs.

pub mod flat;
mod mosaic;
pub mod rule;
mod tiled;

use crate::geometry::Square;
use crate::grid::Grid;
use crate::moves::Move;
use rule::Rule;
use std::borrow::Cow;

pub struct Maze<'a> {
    pub map: Cow<'a, Grid<u8>>,
    /// All fit on the map.
    pub moves: Vec<Move>,
    pub rule: Rule,
    /// The cost of entering each square, in place of the rule's, where a byte cannot tell it.
    pub costs: Option<Grid<u32>>,
}

/// All its squares are on the map.
pub struct Trip<'a> {
    pub starts: Vec<Square>,
    /// The layer of the starts.
    pub layer: u32,
    pub goal: Square,
    /// For each layer, whether the goal counts in it.
    pub is_ending: &'a [bool],
}

/// Tiles gain for short leaps and small costs. They give up soon enough in a corridor for a new start to cost little.
pub fn least_cost(maze: &Maze, trip: &Trip) -> Option<u64> {
    tiled::cost_on_tiles(maze, trip).unwrap_or_else(|_| flat::cheapest_cost(maze, trip))
}
