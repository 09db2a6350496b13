//! A piece on a map whose cells change what it carries.

use super::Starts;
use crate::error::{check_contains, BoardError};
use crate::geometry::{Size, Square};
use crate::grid::Grid;
use crate::layered::rule::{Entry, Rule};
use crate::layered::{flat, least_cost, Maze, Trip};
use crate::piece::Piece;
use crate::search::flat::Flat;
use std::borrow::Cow;

/// The rule's table has a row for each, however small the map.
const MOST_LAYERS: u64 = 1 << 16;

/// A search in which a state is a square and a layer, such as the keys held. From [`Grid::layers`] or [`Grid::costs`].
///
/// A route starts in the first layer and ends in any, unless [`starting_in`](Self::starting_in) or
/// [`ending_in`](Self::ending_in) says otherwise. A start's own cell is not entered, so it costs nothing.
///
/// A wall is a cell for which the rule gives `None` in every layer, and a start on a wall reaches nothing. A letter or
/// `@` that the map has only on starts, such as `S`, marks them and is no wall.
pub struct Layers<'a, L> {
    maze: Maze<'a>,
    /// By cell.
    is_wall: [bool; 256],
    /// Both are by the layer's number.
    layers: Vec<L>,
    is_ending: Vec<bool>,
    /// The number of the starts' layer. `None` if it is not one of the layers.
    first: Option<u32>,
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
    /// # Errors
    /// [`BoardError::Refused`] past 65,536 layers, or past 10^8 squares in all the layers together.
    pub fn layers<L: Copy, S: Flat<Point = L>>(
        &self,
        piece: &Piece,
        layers: S,
        enter: impl Fn(L, u8) -> Option<(L, u32)>,
    ) -> Result<Layers<'_, L>, BoardError> {
        let most = MOST_LAYERS.min(Size::MAX_STORED_AREA / self.size().area().max(1));
        if layers.points() > most {
            return Err(BoardError::Refused(format!("the search has over {most} layers, too many for this map")));
        }
        let numbered: Vec<L> = (0..layers.points() as u32).map(|number| layers.point(number)).collect();
        let mut is_wall = [true; 256];
        let rule = Rule::tabulate(self, numbered.len(), &mut |layer, cell| {
            let (next, cost) = enter(numbered[layer], cell)?;
            is_wall[usize::from(cell)] = false;
            Some(Entry { layer: layers.place(0, next)? as u32, cost })
        });
        let maze = Maze { map: Cow::Borrowed(self), moves: piece.moves_within(self.size()), rule, costs: None };
        Ok(Layers { maze, is_wall, is_ending: vec![true; numbered.len()], layers: numbered, first: Some(0) })
    }
}

impl<T: Copy> Grid<T> {
    /// A search for `piece` in which a move onto a cell costs `cost(cell)`: a whole number or a `bool`. `None` is a wall.
    ///
    /// # Errors
    /// [`BoardError::Refused`] if a cost is negative or past `u32::MAX`.
    pub fn costs<C: TryInto<u32>>(
        &self,
        piece: &Piece,
        cost: impl Fn(T) -> Option<C>,
    ) -> Result<Layers<'static, ()>, BoardError> {
        // The quickest search takes bytes, so a cell becomes its cost if that is below these two.
        const DEAR: u8 = 254;
        const WALL: u8 = 255;
        let exact = |cell: T| cost(cell).map(|cost| cost.try_into().ok());
        if self.cells().iter().any(|&cell| exact(cell) == Some(None)) {
            return Err(BoardError::Refused("a cell's cost is negative or over 4294967295".into()));
        }
        let exact = |cell: T| exact(cell).flatten();
        let map = self.map(|&cell| exact(cell).map_or(WALL, |cost| cost.min(DEAR.into()) as u8));
        let costs = map.cells().contains(&DEAR).then(|| self.map(|&cell| exact(cell).unwrap_or(0)));
        let rule =
            Rule::tabulate(&map, 1, &mut |_, cell| (cell != WALL).then_some(Entry { layer: 0, cost: cell.into() }));
        let maze = Maze { map: Cow::Owned(map), moves: piece.moves_within(self.size()), rule, costs };
        let is_wall = std::array::from_fn(|cell| cell == usize::from(WALL));
        Ok(Layers { maze, is_wall, layers: vec![()], is_ending: vec![true], first: Some(0) })
    }
}

impl<L: Copy> Layers<'_, L> {
    /// This search, where the starts are in `layer`.
    #[must_use]
    pub fn starting_in(mut self, layer: L) -> Self
    where
        L: PartialEq,
    {
        self.first = self.layers.iter().position(|&known| known == layer).map(|number| number as u32);
        self
    }

    /// This search, where the goal counts only in the layers that `is_ending` picks. In others it is a square like any.
    #[must_use]
    pub fn ending_in(mut self, is_ending: impl Fn(L) -> bool) -> Self {
        self.is_ending = self.layers.iter().map(|&layer| is_ending(layer)).collect();
        self
    }

    /// The least cost to `goal` from one of `starts`, or `None` if there is no route.
    ///
    /// O(area × layers × moves of the piece), for riders too.
    ///
    /// # Errors
    /// [`BoardError::OffBoard`], or [`BoardError::Refused`] if the starts are in none of the layers.
    pub fn cost(&self, starts: impl Starts, goal: Square) -> Result<Option<u64>, BoardError> {
        Ok(self.trip(starts, goal)?.and_then(|trip| least_cost(&self.maze, &trip)))
    }

    /// The least [`cost`](Self::cost), and a route that has it, with both of its ends.
    ///
    /// It goes a square at a time, and takes eight bytes for each square that it visits in each layer.
    pub fn route(&self, starts: impl Starts, goal: Square) -> Result<Option<(u64, Vec<Square>)>, BoardError> {
        Ok(self.trip(starts, goal)?.and_then(|trip| flat::cheapest_route(&self.maze, &trip)))
    }

    /// `None` if there is no layer to end in.
    fn trip(&self, starts: impl Starts, goal: Square) -> Result<Option<Trip<'_>>, BoardError> {
        let map = &self.maze.map;
        let mut starts: Vec<Square> = starts.squares().collect();
        check_contains(map.size(), &[goal])?;
        check_contains(map.size(), &starts)?;
        let Some(layer) = self.first else {
            return Err(BoardError::Refused("the start's layer is not one of the layers".into()));
        };
        // A letter that only starts have is their mark, and no wall.
        let mut is_wall = self.is_wall;
        starts.sort_unstable();
        for mark in (b'@'..=b'Z').chain(b'a'..=b'z') {
            if is_wall[usize::from(mark)] && starts.iter().any(|&start| map[start] == mark) {
                is_wall[usize::from(mark)] = map.find_all(mark).any(|at| starts.binary_search(&at).is_err());
            }
        }
        starts.retain(|&start| !is_wall[usize::from(map[start])]);
        Ok(self.is_ending.contains(&true).then_some(Trip { starts, layer, goal, is_ending: &self.is_ending }))
    }
}
