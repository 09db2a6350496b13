//! Many questions about one piece on one board.

use super::table::Counts;
use super::Board;
use crate::error::{check_contains, BoardError};
use crate::geometry::Square;
use crate::piece::Piece;
use crate::tiled::flood::Flood;
use crate::tiled::layout::Patch;
use crate::tiled::wave::Wave;

/// Answers many questions on one board, each in time for the squares that it visits. From [`Board::searcher`].
pub struct Searcher<'a> {
    board: &'a Board,
    piece: Piece,
    flood: Flood,
    /// The flood's wave before any question.
    fresh: Wave,
    /// Only routes need it.
    table: Option<Counts>,
    /// What the last question visited, up to as many patches as the board has tiles.
    visited: Vec<Patch>,
}

impl Board {
    /// Prepares for many questions about `piece`. O(area).
    pub fn searcher(&self, piece: &Piece) -> Result<Searcher<'_>, BoardError> {
        let flood = self.flood(piece, None::<Square>)?;
        Ok(Searcher {
            board: self,
            piece: piece.clone(),
            fresh: flood.wave.clone(),
            flood,
            table: None,
            visited: Vec::new(),
        })
    }
}

impl Searcher<'_> {
    /// As [`Board::search`].
    pub fn search(&mut self, start: Square, goal: Square) -> Result<Option<u32>, BoardError> {
        self.run(start, goal, None)
    }

    /// As [`Board::route`].
    pub fn route(&mut self, start: Square, goal: Square) -> Result<Option<Vec<Square>>, BoardError> {
        let mut table = self.table.take().unwrap_or_else(|| Counts::new(self.board.size()));
        self.run(start, goal, Some(&mut table))?;
        let route = table.route_to(self.board, self.piece.moves(), goal);
        if self.remembers_all() {
            for &patch in &self.visited {
                table.set(self.flood.wave.layout, patch, None);
            }
            self.table = Some(table);
        }
        Ok(route)
    }

    fn run(&mut self, start: Square, goal: Square, mut table: Option<&mut Counts>) -> Result<Option<u32>, BoardError> {
        check_contains(self.board.size(), &[goal, start])?;
        if !self.board.is_open(goal) {
            return Ok(None);
        }
        if self.remembers_all() {
            for &patch in &self.visited {
                self.flood.wave.forget(patch);
            }
        } else {
            self.flood.wave = self.fresh.clone();
        }
        self.board.start(&mut self.flood.wave, start)?;
        let (layout, visited) = (self.flood.wave.layout, &mut self.visited);
        visited.clear();
        Ok(self.flood.run_to(goal, |patch, moves| {
            if visited.len() < layout.places {
                visited.push(patch);
            }
            if let Some(table) = &mut table {
                table.set(layout, patch, Some(moves));
            }
        }))
    }

    /// If not, clearing the whole board costs no more than the question did.
    fn remembers_all(&self) -> bool {
        self.visited.len() < self.flood.wave.layout.places
    }
}
