//! The distance table.

use super::Board;
use crate::error::{check_contains, BoardError};
use crate::geometry::{Size, Square};
use crate::piece::Piece;
use crate::search::tiled::flood::Flood;

/// The fewest moves to every square of a board, from [`Board::distances`].
#[derive(Clone, Debug)]
pub struct Distances {
    size: Size,
    /// Row by row: one more than the fewest moves, or 0.
    counts: Vec<u32>,
}

impl Distances {
    /// The extent of the table.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The fewest moves to `square`, or `None` if it is unreachable, blocked or off the board. O(1).
    pub fn get(&self, square: Square) -> Option<u32> {
        self.counts[self.size.index_of(square)?].checked_sub(1)
    }
}

impl Board {
    /// The fewest moves of `piece` to every square from the nearest of `starts`. A blocked start reaches nothing.
    ///
    /// It takes the time of a [`search`](Self::search) and four more bytes a square.
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let distances = Board::open(Size::new(3, 3)).distances(&Piece::KNIGHT, &[Square::new(0, 0)])?;
    /// assert_eq!(distances.get(Square::new(2, 2)), Some(4));
    /// assert_eq!(distances.get(Square::new(1, 1)), None);
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn distances(&self, piece: &Piece, starts: &[Square]) -> Result<Distances, BoardError> {
        let size = self.size();
        check_contains(size, starts)?;
        let mut flood = Flood::new(&self.blocked, piece)?;
        let layout = flood.layout();
        let mut counts = vec![0; size.area() as usize];
        flood.run(starts, None, |patch, moves| {
            for Square { x, y } in layout.squares(patch) {
                counts[(y * size.width + x) as usize] = moves + 1;
            }
        });
        Ok(Distances { size, counts })
    }
}
