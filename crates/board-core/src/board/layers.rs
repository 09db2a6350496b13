//! A piece on a map whose cells change what it carries.

use crate::error::{check_contains, BoardError};
use crate::geometry::Square;
use crate::grid::Grid;
use crate::piece::Piece;
use crate::search::layered::maze::{Maze, Trip};
use crate::search::layered::rule::{Entry, Rule};
use crate::search::layered::{flat, least_cost};
use crate::search::states::dense::{Axis, Dense};
use std::fmt;

/// A search in which a state is a square and a layer, such as the keys held. From [`Grid::layers`].
///
/// A route starts in the first layer, and its start's own cell is not entered. It ends in any layer, unless
/// [`ending_in`](Self::ending_in) narrows them.
pub struct Layers<'a, L> {
    maze: Maze<'a>,
    /// Both are by the layer's number.
    layers: Vec<L>,
    is_ending: Vec<bool>,
}

impl Grid<u8> {
    /// A search for `piece` in which `enter(layer, cell)` gives the layer after a move onto `cell`, and the move's cost.
    ///
    /// `layers` is any flat [`Space`](crate::Space), such as `0..=fuel` or a tuple of ranges. `None`, or a layer outside
    /// it, means no entry. A ride ends before a cell with no entry, and such a cell hobbles a leg. The other cells that
    /// a move passes change nothing.
    ///
    /// `enter` is asked here, once for each layer and each different cell of the map. For a rule that needs more than
    /// those two, such as the square left, use a [`Search`](crate::Search).
    ///
    /// ```
    /// # use board_core::{Piece, Scanner, Size, Square};
    /// // The key `k` opens the door `D`, and mud takes three turns to enter.
    /// let map = Scanner::new("k.D~.".as_bytes()).map(Size::new(5, 1), ".~kD")?;
    /// let walk = map.layers(&Piece::WAZIR, 0..=1, |keys, cell| match cell {
    ///     b'k' => Some((1, 1)),
    ///     b'D' if keys == 0 => None,
    ///     b'~' => Some((keys, 3)),
    ///     _ => Some((keys, 1)),
    /// })?;
    /// assert_eq!(walk.cost(Square::new(1, 0), Square::new(4, 0))?, Some(7));
    /// # board_core::Outcome::Ok(())
    /// ```
    ///
    /// # Errors
    /// [`BoardError::TooManyLayers`] past 65,536 layers, or past 10^8 squares in all the layers together.
    pub fn layers<L: Copy, S: Dense>(
        &self,
        piece: &Piece,
        layers: S,
        enter: impl Fn(L, u8) -> Option<(L, u32)>,
    ) -> Result<Layers<'_, L>, BoardError>
    where
        S::Axis: Axis<Point = L>,
    {
        let axis = layers.axis();
        let count = Rule::check_layers(axis.points(), self.size())?;
        let layers: Vec<L> = (0..count).map(|number| axis.point(number)).collect();
        let rule = Rule::tabulate(self, layers.len(), &|layer, cell| {
            let (next, cost) = enter(layers[layer], cell)?;
            Some(Entry { layer: axis.index(next)?, cost })
        });
        let maze = Maze { map: self, moves: piece.moves_within(self.size()), rule };
        Ok(Layers { maze, is_ending: vec![true; layers.len()], layers })
    }
}

impl<L: Copy> Layers<'_, L> {
    /// This search, where the goal counts only in the layers that `is_ending` picks. In others it is a square like any.
    #[must_use]
    pub fn ending_in(mut self, is_ending: impl Fn(L) -> bool) -> Self {
        self.is_ending = self.layers.iter().map(|&layer| is_ending(layer)).collect();
        self
    }

    /// The least cost from `start` to `goal`, or `None` if there is no route.
    ///
    /// O(area × layers × moves of the piece), where a ride counts as its length.
    ///
    /// # Errors
    /// [`BoardError::OffBoard`].
    pub fn cost(&self, start: Square, goal: Square) -> Result<Option<u64>, BoardError> {
        Ok(self.trip(start, goal)?.and_then(|trip| least_cost(&self.maze, trip)))
    }

    /// The least [`cost`](Self::cost), and a route that has it, with both of its ends.
    ///
    /// It goes a square at a time, and takes eight bytes for each square that it visits in each layer.
    ///
    /// # Errors
    /// [`BoardError::OffBoard`].
    pub fn route(&self, start: Square, goal: Square) -> Result<Option<(u64, Vec<Square>)>, BoardError> {
        Ok(self.trip(start, goal)?.and_then(|trip| flat::cheapest_route(&self.maze, trip)))
    }

    /// `None` if there is no layer to end in.
    fn trip(&self, start: Square, goal: Square) -> Result<Option<Trip<'_>>, BoardError> {
        check_contains(self.maze.map.size(), &[goal, start])?;
        Ok(self.is_ending.contains(&true).then_some(Trip { start, goal, is_ending: &self.is_ending }))
    }
}

impl<L> fmt::Debug for Layers<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (size, layers) = (self.maze.map.size(), self.layers.len());
        f.debug_struct("Layers").field("size", &size).field("layers", &layers).finish_non_exhaustive()
    }
}
