//! Searches with many goals.

use super::{Board, Starts};
use crate::error::BoardError;
use crate::geometry::Square;
use crate::piece::Piece;

impl Board {
    /// The nearest square that `is_goal` accepts, with its fewest moves. Of several, it is the first in reading order.
    ///
    /// A start can be the answer, at 0 moves. The search goes no further than the answer.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let size = Size::rows_columns(5, 5);
    /// let way_out = Board::open(size).nearest(&Piece::WAZIR, Square::row_column(2, 2), |at| size.is_on_edge(at))?;
    /// assert_eq!(way_out, Some((Square::row_column(0, 2), 2)));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    pub fn nearest(
        &self,
        piece: &Piece,
        starts: impl Starts,
        mut is_goal: impl FnMut(Square) -> bool,
    ) -> Result<Option<(Square, u32)>, BoardError> {
        let mut flood = self.flood(piece, starts)?;
        let layout = flood.wave.layout;
        let mut goals = Vec::new();
        let moves = flood.run(|patch, _| {
            goals.extend(layout.squares(patch).find(|&square| is_goal(square)));
            !goals.is_empty()
        });
        Ok(goals.into_iter().min().zip(moves))
    }

    /// The fewest moves from each of `marks` to each, as `table[from][to]`. It takes one search for each mark.
    /// Over 10,000 marks are refused.
    pub fn distances_among(&self, piece: &Piece, marks: impl Starts) -> Result<Vec<Vec<Option<u32>>>, BoardError> {
        let marks: Vec<Square> = marks.squares().collect();
        if marks.len() > 10_000 {
            return Err(BoardError::Refused("there are over 10,000 marks, too many for a table".into()));
        }
        let layout = self.flood(piece, &marks)?.wave.layout;
        let mut marks_by_place = vec![Vec::new(); layout.places];
        for (number, &mark) in marks.iter().enumerate() {
            let patch = layout.patch(mark);
            marks_by_place[patch.place.index()].push((number, patch));
        }

        let mut table = vec![vec![None; marks.len()]; marks.len()];
        for (&from, row) in marks.iter().zip(&mut table) {
            let mut marks_left = marks.len();
            self.flood(piece, from)?.run(|patch, moves| {
                for &(to, mark) in &marks_by_place[patch.place.index()] {
                    if patch.meets(mark) {
                        row[to] = Some(moves);
                        marks_left -= 1;
                    }
                }
                marks_left == 0
            });
        }
        Ok(table)
    }
}
