//! What a layered search is asked.

use super::rule::Rule;
use crate::geometry::Square;
use crate::grid::Grid;
use crate::piece::Move;

pub(crate) struct Maze<'a> {
    pub map: &'a Grid<u8>,
    /// All fit on the map.
    pub moves: Vec<Move>,
    pub rule: Rule,
}

/// Two squares of the map. The start is in layer 0.
#[derive(Clone, Copy)]
pub(crate) struct Trip<'a> {
    pub start: Square,
    pub goal: Square,
    /// For each layer, whether the goal counts in it.
    pub is_ending: &'a [bool],
}
