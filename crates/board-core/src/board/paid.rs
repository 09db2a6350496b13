//! A free piece and a paid one.

use super::table::Table;
use super::Board;
use crate::error::{check_contains, BoardError};
use crate::geometry::Square;
use crate::grid::Grid;
use crate::piece::Piece;
use crate::queue::fifo::Queue;
use crate::search::tiled::paid::PaidFlood;

impl Board {
    /// The fewest moves of `paid` from `start` to `goal`, where moves of `free` may come between them at no cost.
    /// `None` if there is no route, or either end is blocked.
    ///
    /// O(area × moves of the two pieces), for riders too.
    ///
    /// ```
    /// # use board_core::{Piece, Scanner, Size, Square};
    /// let board = Scanner::new("..#..#.".as_bytes()).map(Size::new(7, 1), ".#")?.board(|cell| cell == b'.');
    /// let (step, jump) = (Piece::WAZIR, Piece::leaper(0, 2));
    /// assert_eq!(board.fewest_paid(&step, &jump, Square::new(0, 0), Square::new(6, 0))?, Some(2));
    /// # board_core::Outcome::Ok(())
    /// ```
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn fewest_paid(
        &self,
        free: &Piece,
        paid: &Piece,
        start: Square,
        goal: Square,
    ) -> Result<Option<u32>, BoardError> {
        check_contains(self.size(), &[goal, start])?;
        Ok(PaidFlood::new(&self.blocked, free, paid)?.run(start, goal, |_, _| {}))
    }

    /// The [`fewest_paid`](Self::fewest_paid) moves, and a route that has that many, with both of its ends.
    ///
    /// It takes 16 more bytes a square. The route is traced a square at a time, so there a ride costs its length.
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn paid_route(
        &self,
        free: &Piece,
        paid: &Piece,
        start: Square,
        goal: Square,
    ) -> Result<Option<(u32, Vec<Square>)>, BoardError> {
        check_contains(self.size(), &[goal, start])?;
        let flood = PaidFlood::new(&self.blocked, free, paid)?;
        let (layout, mut table) = (flood.layout(), Table::new(self.size()));
        let Some(fewest) = flood.run(start, goal, |patch, paid_moves| table.set(layout, patch, Some(paid_moves)))
        else {
            return Ok(None);
        };

        // Free moves keep a square's count, so the counts alone do not show the way. This searches back from the goal,
        // by the moves that waste nothing.
        let backwards = [(free.reversed(), 0), (paid.reversed(), 1)];
        let mut onward = Grid::filled(self.size(), None)?;
        let mut queue = Queue::new([(goal, fewest)]);
        while let Some(((at, count), _)) = queue.pop() {
            if at == start {
                break;
            }
            for (piece, price) in &backwards {
                let Some(count_before) = count.checked_sub(*price) else { continue };
                for from in self.destinations(piece, at) {
                    if from != goal && onward[from].is_none() && table.get(from) == Some(count_before) {
                        onward[from] = Some(at);
                        queue.push((from, count_before));
                    }
                }
            }
        }
        Ok(Some((fewest, std::iter::successors(Some(start), |&at| onward[at]).collect())))
    }
}
