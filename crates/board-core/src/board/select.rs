//! Which formula is exact for which piece and board.

use crate::formula::strips::Strip;
use crate::formula::{gaps, king, queen, rook};
use crate::geometry::{Size, Square};
use crate::piece::Piece;

/// The answer on an open board, if a formula gives it. The inner `None` means unreachable.
pub(super) fn select(size: Size, piece: &Piece, from: Square, to: Square) -> Option<Option<u32>> {
    let strip = Strip::new(size, from, to);
    let is_long = size.width.max(size.height) >= Strip::LEAPER_LENGTH;
    let (long, short) = gaps(from, to);
    Some(match piece {
        _ if from == to => Some(0),
        _ if *piece == Piece::KNIGHT && is_long => strip.knight(),
        _ if *piece == Piece::HORSE && is_long => strip.horse(),
        _ if *piece == Piece::KING => Some(king(from, to)),
        _ if *piece == Piece::QUEEN => Some(queen(from, to)),
        _ if *piece == Piece::ROOK => Some(rook(from, to)),
        _ if *piece == Piece::BISHOP => strip.bishop(),
        _ if *piece == Piece::FERZ => strip.ferz(),
        _ if *piece == Piece::WAZIR => Some(long.checked_add(short)?),
        _ => return None,
    })
}
