//! The one place that picks a formula or a search.

use super::Board;
use crate::error::{check_contains, BoardError};
use crate::formula::strips::Strip;
use crate::formula::{gaps, king, queen, rook};
use crate::geometry::Square;
use crate::piece::Piece;

impl Board {
    /// The fewest moves of `piece` from `start` to `goal`, or `None` if it cannot get there or either is blocked.
    ///
    /// On an open board of any size this is O(1) for a piece that moves as one of [`Piece`]'s constants. Otherwise it is a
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
    /// [`BoardError::Refused`] for an answer past `u32::MAX`, which only the wazir can have.
    pub fn fewest_moves(&self, piece: &Piece, start: Square, goal: Square) -> Result<Option<u32>, BoardError> {
        let size = self.size();
        check_contains(size, &[start, goal])?;
        if !self.blocked.is_empty() {
            return self.search(piece, start, goal);
        }
        let strip = Strip::new(size, start, goal);
        let is_long = size.width.max(size.height) >= Strip::LEAPER_LENGTH;
        Ok(match steps(piece) {
            _ if start == goal => Some(0),
            Some((KING, 0)) => Some(king(start, goal)),
            Some((SIDES, 0)) => Some(wazir(start, goal)?),
            Some((CORNERS, 0)) => strip.ferz(),
            Some((KNIGHT, 0)) if is_long => strip.knight(),
            Some((HORSE, 0)) if is_long => strip.horse(),
            Some((ALFIL, 0)) => strip.alfil(),
            Some((0, KING)) => Some(queen(start, goal)),
            Some((0, SIDES)) => Some(rook(start, goal)),
            Some((0, CORNERS)) => strip.bishop(),
            _ => self.search(piece, start, goal)?,
        })
    }
}

/// Steps as a picture of the 5×5 squares around a piece, row by row.
type Pattern = u32;

const SIDES: Pattern = 0b00000_00100_01010_00100_00000;
const CORNERS: Pattern = 0b00000_01010_00000_01010_00000;
const KNIGHT: Pattern = 0b01010_10001_00000_10001_01010;
const ALFIL: Pattern = 0b10001_00000_00000_00000_10001;
const KING: Pattern = SIDES | CORNERS;
const HORSE: Pattern = KNIGHT | ALFIL;

/// The steps that a piece only leaps, and those that it rides without limit. With nothing blocked, legs do not matter.
fn steps(piece: &Piece) -> Option<(Pattern, Pattern)> {
    let (mut leaps, mut rides) = (0, 0);
    for way in piece.moves() {
        let step = (way.offset.length() <= 2).then(|| 1 << (12 + 5 * way.offset.dy + way.offset.dx))?;
        match way.range {
            1 => leaps |= step,
            u32::MAX => rides |= step,
            _ => return None,
        }
    }
    Some((leaps & !rides, rides))
}

fn wazir(start: Square, goal: Square) -> Result<u32, BoardError> {
    let (long, short) = gaps(start, goal);
    long.checked_add(short)
        .ok_or_else(|| BoardError::Refused("it takes over 4294967295 moves, too many to count".into()))
}
