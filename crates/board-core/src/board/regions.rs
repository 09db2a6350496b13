//! The regions of a board.

use super::Board;
use crate::error::{check_storable, BoardError};
use crate::geometry::Square;
use crate::piece::{Move, Piece};
use crate::search::regions::{Regions, Terrain};

impl Board {
    /// The regions that the moves of `piece` make of the open squares. O(area × moves of the piece).
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] past [`Size::MAX_STORED_AREA`](crate::Size::MAX_STORED_AREA).
    pub fn regions(&self, piece: &Piece) -> Result<Regions, BoardError> {
        check_storable(self.size())?;
        Ok(Regions::of(self, self.size(), piece))
    }
}

impl Terrain for Board {
    #[inline]
    fn is_inside(&self, square: Square) -> bool {
        !self.blocked.contains(square)
    }

    #[inline]
    fn joins(&self, from: Square, _: Square, way: &Move) -> bool {
        !self.is_hobbled(from, way)
    }
}
