//! The search between two squares, and its route.

use super::table::Counts;
use super::{Board, Starts};
use crate::error::{check_contains, check_storable, BoardError};
use crate::geometry::Square;
use crate::moves::Move;
use crate::piece::Piece;
use crate::tiled::flood::Flood;
use crate::tiled::phases::Phases;
use crate::tiled::wave::Wave;

impl Board {
    /// The fewest moves of `piece` to `goal` from the nearest of `starts`, or `None` if it cannot get there.
    ///
    /// O(area × moves of the piece), for riders too.
    pub fn search(&self, piece: &Piece, starts: impl Starts, goal: Square) -> Result<Option<u32>, BoardError> {
        check_contains(self.size(), &[goal])?;
        Ok(self.flood(piece, starts)?.run_to(goal, |_, _| {}))
    }

    /// A search that is ready to run.
    pub(super) fn flood(&self, piece: &Piece, starts: impl Starts) -> Result<Flood, BoardError> {
        check_storable(self.size())?;
        let mut flood = Flood::new(&self.blocked, piece.moves_within(self.size()), piece.engine);
        self.start(&mut flood.wave, starts)?;
        Ok(flood)
    }

    pub(super) fn start(&self, wave: &mut Wave, starts: impl Starts) -> Result<(), BoardError> {
        for start in starts.squares() {
            check_contains(self.size(), &[start])?;
            wave.reach(wave.layout.patch(start));
        }
        Ok(())
    }

    /// A shortest route with both of its ends, so one square more than it has moves. `None` as for
    /// [`search`](Self::search).
    ///
    /// It searches only as far as the goal. A leaper that can undo its leaps needs three more bits a square. Any
    /// other piece reserves four bytes a square, and touches those of the part that it visits. Which of several
    /// shortest routes comes back is unspecified.
    pub fn route(&self, piece: &Piece, starts: impl Starts, goal: Square) -> Result<Option<Vec<Square>>, BoardError> {
        if !piece.is_two_way_leaper() {
            return Ok(self.table_up_to(piece, starts, goal)?.route_to(self, piece.moves(), goal));
        }
        check_contains(self.size(), &[goal])?;
        let mut flood = self.flood(piece, starts)?;
        let mut phases = Phases::new(flood.wave.layout);
        let length = flood.run_to(goal, |patch, moves| phases.note(patch, moves));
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
    pub fn first_route(
        &self,
        order: impl IntoIterator<Item = Move>,
        start: Square,
        goal: Square,
    ) -> Result<Option<Vec<Square>>, BoardError> {
        let order: Vec<Move> = order.into_iter().filter(Move::goes_somewhere).collect();
        // A search back from the goal shows which moves from the start get nearer to it.
        let backwards = Piece::new(order.iter().map(|way| way.reversed()));
        Ok(self.table_up_to(&backwards, goal, start)?.descend(self, &order, start))
    }

    /// The counts of a search that ends with the move that reaches `goal`.
    fn table_up_to(&self, piece: &Piece, starts: impl Starts, goal: Square) -> Result<Counts, BoardError> {
        check_contains(self.size(), &[goal])?;
        let mut flood = self.flood(piece, starts)?;
        let (layout, mut table) = (flood.wave.layout, Counts::new(self.size()));
        flood.run_to(goal, |patch, moves| table.set(layout, patch, Some(moves)));
        Ok(table)
    }
}
