//! The distance table.

use super::table::Counts;
use super::{Board, Starts};
use crate::error::BoardError;
use crate::geometry::Square;
use crate::moves::Move;
use crate::piece::Piece;

/// The fewest moves to every square of a board, from [`Board::distances`].
#[derive(Clone, Debug)]
pub struct Distances {
    table: Counts,
    /// A route needs them.
    board: Board,
    moves: Vec<Move>,
}

impl Distances {
    /// The fewest moves to `square`, or `None` if it is unreachable, blocked or off the board. O(1).
    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        self.table.get(square)
    }

    /// Each reachable square with its fewest moves, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Square, u32)> + '_ {
        self.board.size().squares().filter_map(move |square| Some((square, self.get(square)?)))
    }

    /// Each square, with its fewest moves, that is reached before `rival` gets there, or that `rival` never reaches.
    pub fn ahead_of<'a>(&'a self, rival: &'a Self) -> impl Iterator<Item = (Square, u32)> + 'a {
        self.iter().filter(move |&(square, moves)| rival.get(square).map_or(true, |rivals| moves < rivals))
    }

    /// The whole table, row by row, as [`write_row`](crate::write_row) takes it.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<u32>> + '_> {
        self.table.rows()
    }

    /// A shortest route from the nearest start to `goal`, with both of its ends. It does not search again.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let row = [0, 1, 2, 3].map(|x| Square::new(x, 0));
    /// let distances = Board::open(Size::new(4, 1)).distances(&Piece::WAZIR, &[row[0], row[3]])?;
    /// assert_eq!(distances.route_to(row[2]), Some(vec![row[3], row[2]]));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    pub fn route_to(&self, goal: Square) -> Option<Vec<Square>> {
        self.table.route_to(&self.board, &self.moves, goal)
    }
}

impl Board {
    /// The fewest moves of `piece` to every square from the nearest of `starts`. A blocked start reaches nothing.
    ///
    /// It takes the time of a [`search`](Self::search) and four more bytes a square.
    pub fn distances(&self, piece: &Piece, starts: impl Starts) -> Result<Distances, BoardError> {
        let mut flood = self.flood(piece, starts)?;
        let (layout, mut table) = (flood.wave.layout, Counts::new(self.size()));
        flood.run(|patch, moves| {
            table.set(layout, patch, Some(moves));
            false
        });
        Ok(Distances { table, board: self.clone(), moves: piece.moves().to_vec() })
    }
}
