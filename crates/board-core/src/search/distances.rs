//! The distance table.

use super::flood::Flood;
use crate::tiles::Patch;
use crate::{Board, BoardError, Piece, Size, Square};

/// The fewest moves to every square of a board, from [`Board::distances`].
#[derive(Clone, Debug)]
pub struct Distances {
    size: Size,
    /// Row by row: one more than the fewest moves, so that memory fresh from the system already means unreachable.
    cells: Vec<u32>,
}

impl Distances {
    /// The extent of the table.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The fewest moves to `square`, or `None` if it is unreachable, blocked or off the board. O(1).
    pub fn get(&self, square: Square) -> Option<u32> {
        self.cells[self.size.index_of(square)?].checked_sub(1)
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
        let flood = Flood::new(self, piece, starts)?;
        let (size, stride) = (self.size(), flood.wave.stride as u32);
        let mut cells = vec![0; size.area() as usize];
        let places: [u32; 64] = std::array::from_fn(|bit| bit as u32 / 8 * size.width + bit as u32 % 8);
        flood.run(|Patch { tile, mut bits }, moves| {
            let corner = 8 * (tile as u32 / stride * size.width + tile as u32 % stride);
            let cells = &mut cells[corner as usize..];
            while bits != 0 {
                cells[places[bits.trailing_zeros() as usize] as usize] = moves + 1;
                bits &= bits - 1;
            }
            false
        });
        Ok(Distances { size, cells })
    }
}
