//! The one place that picks a formula or a search.

use super::Board;
use crate::error::{check_contains, BoardError};
use crate::formula::gaps;
use crate::formula::leapers::king;
use crate::formula::riders::{queen, rook};
use crate::formula::strips::Strip;
use crate::geometry::Square;
use crate::piece::Piece;

impl Board {
    /// The fewest moves of `piece` from `start` to `goal`, or `None` if it cannot get there or either is blocked.
    ///
    /// On an open board of any size this is O(1) for each of [`Piece`]'s constants. Otherwise it is a
    /// [`search`](Self::search).
    ///
    /// ```
    /// # use board_core::{Board, Piece, Size, Square};
    /// let strip = Board::open(Size::new(1_000_000_000, 3));
    /// let moves = strip.fewest_moves(&Piece::BISHOP, Square::new(0, 0), Square::new(1000, 0))?;
    /// assert_eq!(moves, Some(500));
    /// # Ok::<(), board_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// [`BoardError::OffBoard`]; [`BoardError::TooLarge`] if no formula applies and the board is too large to search;
    /// or [`BoardError::Refused`] for an answer past `u32::MAX`, which only the wazir can have.
    pub fn fewest_moves(&self, piece: &Piece, start: Square, goal: Square) -> Result<Option<u32>, BoardError> {
        let size = self.size();
        check_contains(size, &[start, goal])?;
        if !self.blocked.is_empty() {
            return self.search(piece, start, goal);
        }
        let strip = Strip::new(size, start, goal);
        let is_long = size.width.max(size.height) >= Strip::LEAPER_LENGTH;
        Ok(match piece {
            _ if start == goal => Some(0),
            _ if *piece == Piece::KING => Some(king(start, goal)),
            _ if *piece == Piece::QUEEN => Some(queen(start, goal)),
            _ if *piece == Piece::ROOK => Some(rook(start, goal)),
            _ if *piece == Piece::BISHOP => strip.bishop(),
            _ if *piece == Piece::FERZ => strip.ferz(),
            _ if *piece == Piece::WAZIR => Some(wazir(start, goal)?),
            _ if *piece == Piece::KNIGHT && is_long => strip.knight(),
            _ if *piece == Piece::HORSE && is_long => strip.horse(),
            // With nothing blocked, nothing hobbles.
            _ if *piece == Piece::XIANGQI_HORSE && is_long => strip.knight(),
            _ if *piece == Piece::XIANGQI_ELEPHANT => strip.alfil(),
            _ => self.search(piece, start, goal)?,
        })
    }
}

fn wazir(start: Square, goal: Square) -> Result<u32, BoardError> {
    let (long, short) = gaps(start, goal);
    long.checked_add(short).ok_or(BoardError::Refused("it takes over 4294967295 moves, too many to count"))
}
