//! What a layered search is asked.

use super::rule::Rule;
use crate::geometry::Square;
use crate::grid::Grid;
use crate::moves::Move;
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
