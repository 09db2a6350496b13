//! The distance table.

use crate::board::Board;
use crate::error::BoardError;
use crate::geometry::{Size, Square};
use crate::piece::Piece;
use crate::search::tiled::flood::Flood;
use crate::tiles::{in_tiles, Patch};

const UNSEEN: u32 = u32::MAX;

/// The fewest moves to every square of a board, from [`Board::distances`].
#[derive(Clone, Debug)]
pub struct Distances {
    size: Size,
    /// In the search's own order of tiles and bits, which is much quicker to fill than rows.
    tiles: Vec<[u32; 64]>,
    stride: usize,
}

impl Distances {
    /// The extent of the table.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The fewest moves to `square`, or `None` if it is unreachable, blocked or off the board. O(1).
    pub fn get(&self, square: Square) -> Option<u32> {
        let Patch { tile, bits } = Patch::of(square, self.stride);
        self.size
            .contains(square)
            .then(|| self.tiles[tile][bits.trailing_zeros() as usize])
            .filter(|&moves| moves != UNSEEN)
    }
}

impl Board {
    /// The fewest moves of `piece` to every square from the nearest of `starts`. A blocked start reaches nothing.
    ///
    /// It takes the time of a [`search`](Self::search) and four more bytes a square, with each side rounded up to a
    /// multiple of 8. So a single row takes 32.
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
        let (size, stride) = (self.size, flood.wave.stride);
        let mut tiles = vec![[UNSEEN; 64]; stride * in_tiles(size).1];
        flood.run(|Patch { tile, mut bits }, moves| {
            let cells = &mut tiles[tile];
            while bits != 0 {
                cells[bits.trailing_zeros() as usize] = moves;
                bits &= bits - 1;
            }
            false
        });
        Ok(Distances { size, tiles, stride })
    }
}
