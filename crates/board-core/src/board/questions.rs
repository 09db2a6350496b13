//! The search between two squares, and its route.

use super::Board;
use crate::error::{check_contains, BoardError};
use crate::geometry::Square;
use crate::piece::{Move, Piece};
use crate::search::tiled::flood::Flood;
use crate::search::tiled::phases::Phases;

impl Board {
    /// As [`fewest_moves`](Self::fewest_moves), but always by search, which keeps the formulas out of a bundle.
    ///
    /// O(area × moves of the piece), for riders too.
    ///
    /// # Errors
    /// [`BoardError::OffBoard`], or [`BoardError::TooLarge`] past [`Size::MAX_STORED_AREA`](crate::Size::MAX_STORED_AREA).
    pub fn search(&self, piece: &Piece, start: Square, goal: Square) -> Result<Option<u32>, BoardError> {
        check_contains(self.size(), &[goal, start])?;
        Ok(Flood::new(&self.blocked, piece)?.run(&[start], Some(goal), |_, _| {}))
    }

    /// A shortest route with both of its ends, so one square more than it has moves. `None` as for
    /// [`fewest_moves`](Self::fewest_moves).
    ///
    /// It searches only as far as the goal. A leaper that can undo its leaps needs three more bits a square. Any
    /// other piece reserves four bytes a square, and touches those of the part that it visits. Which of several
    /// shortest routes comes back is unspecified.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let [a1, b3, c5] = [Square::new(0, 0), Square::new(1, 2), Square::new(2, 4)];
    /// assert_eq!(Board::open(Size::new(8, 8)).route(&Piece::KNIGHT, a1, c5)?, Some(vec![a1, b3, c5]));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn route(&self, piece: &Piece, start: Square, goal: Square) -> Result<Option<Vec<Square>>, BoardError> {
        check_contains(self.size(), &[goal, start])?;
        if !piece.is_two_way_leaper() {
            return Ok(self.table(piece, &[start], Some(goal))?.route_to(self, piece, goal));
        }
        let mut flood = Flood::new(&self.blocked, piece)?;
        let mut phases = Phases::new(flood.layout());
        let length = flood.run(&[start], Some(goal), |patch, moves| phases.note(patch, moves));
        Ok(length.and_then(|length| self.leap_back(piece, &phases, goal, length)))
    }

    /// The route to `goal`, which is `length` leaps from the start of the search that made `phases`.
    fn leap_back(&self, piece: &Piece, phases: &Phases, goal: Square, length: u32) -> Option<Vec<Square>> {
        let mut route = vec![goal; length as usize + 1];
        let mut at = goal;
        for moves in (0..length).rev() {
            let mut neighbours = piece.moves().iter().filter_map(|leap| self.size().step(at, leap.offset));
            at = neighbours.find(|&square| phases.matches(square, moves))?;
            route[moves as usize] = at;
        }
        Some(route)
    }

    /// The shortest [`route`](Self::route) by the moves in `order` that comes first in that order, move by move from
    /// the start. Of two lengths of one ride, the shorter comes first. [`Steps`](crate::Steps) has an example.
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn first_route(
        &self,
        order: impl IntoIterator<Item = Move>,
        start: Square,
        goal: Square,
    ) -> Result<Option<Vec<Square>>, BoardError> {
        check_contains(self.size(), &[start])?;
        let order: Vec<Move> = order.into_iter().filter(Move::goes_somewhere).collect();
        // A search back from the goal shows which moves from the start get nearer to it.
        let backwards = Piece::new(order.iter().map(|way| way.reversed()));
        Ok(self.table(&backwards, &[goal], Some(start))?.descend(self, &order, start))
    }
}
