//! The regions of a board.

use super::Board;
use crate::error::{check_storable, BoardError};
use crate::moves::Move;
use crate::piece::Piece;
use crate::regions::runs::{Span, Terrain};
use crate::regions::Regions;

impl Board {
    /// The regions that the moves of `piece` make of the open squares. O(area × moves of the piece).
    pub fn regions(&self, piece: &Piece) -> Result<Regions, BoardError> {
        check_storable(self.size())?;
        Ok(Regions::of(self, self.size(), piece))
    }
}

impl Terrain for Board {
    fn inside(&self, span: Span) -> u64 {
        !self.blocked.row_from(span.first, span.length)
    }

    fn joined(&self, span: Span, way: &Move) -> u64 {
        if !way.has_legs() {
            return u64::MAX;
        }
        span.select(|from| !self.blocked.hobbles(from, way))
    }
}
