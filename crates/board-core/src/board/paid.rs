//! A free piece and a paid one.

use super::table::Counts;
use super::{Board, Starts};
use crate::error::{check_contains, check_storable, BoardError};
use crate::geometry::{Size, Square};
use crate::piece::Piece;
use crate::search::table::{Table, Values};
use crate::tiled::paid::PaidFlood;

impl Board {
    /// The fewest moves of `paid` from `starts` to `goal`, where moves of `free` may come between them at no cost.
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
    pub fn fewest_paid(
        &self,
        free: &Piece,
        paid: &Piece,
        starts: impl Starts,
        goal: Square,
    ) -> Result<Option<u32>, BoardError> {
        check_contains(self.size(), &[goal])?;
        Ok(self.paid_flood([free, paid], starts)?.run_to(goal, |_| {}))
    }

    /// The [`fewest_paid`](Self::fewest_paid) moves to every square. It takes five more bytes a square.
    pub fn paid_distances(
        &self,
        free: &Piece,
        paid: &Piece,
        starts: impl Starts,
    ) -> Result<Table<Size, u32>, BoardError> {
        let (flood, size) = (self.paid_flood([free, paid], starts)?, self.size());
        let mut values = Values::new(size.area()).or(Err(BoardError::TooLarge(size)))?;
        flood.run(|wave, frontier, paid_moves| {
            for square in frontier.iter().flat_map(|&patch| wave.layout.squares(patch)) {
                values.set(size.index_of(square), paid_moves);
            }
            false
        });
        Ok(Table { space: size, values })
    }

    /// The [`fewest_paid`](Self::fewest_paid) moves, and a route that has that many, with both of its ends.
    ///
    /// It reserves four bytes a square, and touches those of the part that it visits.
    pub fn paid_route(
        &self,
        free: &Piece,
        paid: &Piece,
        starts: impl Starts,
        goal: Square,
    ) -> Result<Option<(u32, Vec<Square>)>, BoardError> {
        check_contains(self.size(), &[goal])?;
        let mut flood = self.paid_flood([free, paid], starts)?;
        flood.filler = None;
        let (layout, mut table, mut moves) = (flood.wave.layout, Counts::new(self.size()), 0);
        // The table counts free and paid moves alike, so that some move leads to each square from a lower count.
        let fewest = flood.run_to(goal, |frontier| {
            frontier.iter().for_each(|&patch| table.set(layout, patch, Some(moves)));
            moves += 1;
        });
        // The way back tries the last moves first, and so pays only where no free move will do.
        let paid_then_free = [paid.moves(), free.moves()].concat();
        Ok(fewest.zip(table.route_to(self, &paid_then_free, goal)))
    }

    fn paid_flood(&self, pieces: [&Piece; 2], starts: impl Starts) -> Result<PaidFlood, BoardError> {
        check_storable(self.size())?;
        let pieces = pieces.map(|piece| (piece.moves_within(self.size()), piece.engine));
        let mut flood = PaidFlood::new(&self.blocked, pieces);
        self.start(&mut flood.wave, starts)?;
        Ok(flood)
    }
}
