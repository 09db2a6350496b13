//! Pieces as they are typed.

use super::notation::two_numbers;
use anyhow::{bail, Result};
use board_core::Piece;
use itertools::Itertools;

fn named_pieces() -> [(&'static str, Piece); 16] {
    [
        ("knight", Piece::KNIGHT),
        ("horse", Piece::HORSE),
        ("king", Piece::KING),
        ("queen", Piece::QUEEN),
        ("rook", Piece::ROOK),
        ("bishop", Piece::BISHOP),
        ("wazir", Piece::WAZIR),
        ("ferz", Piece::FERZ),
        ("dabbaba", Piece::leaper(0, 2)),
        ("alfil", Piece::leaper(2, 2)),
        ("camel", Piece::leaper(1, 3)),
        ("zebra", Piece::leaper(2, 3)),
        ("giraffe", Piece::leaper(1, 4)),
        ("nightrider", Piece::rider(1, 2)),
        ("xiangqi-horse", Piece::XIANGQI_HORSE),
        ("xiangqi-elephant", Piece::XIANGQI_ELEPHANT),
    ]
}

#[derive(Clone)]
pub struct NamedPiece {
    /// Rebuilt from what was understood, so it is safe in any picture.
    pub name: String,
    pub piece: Piece,
}

impl NamedPiece {
    /// Reads names and leaps joined with `+`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut names = Vec::new();
        let mut piece = Piece::new([]);
        for word in text.split('+') {
            let part = Self::parse_one(word)?;
            names.push(part.name);
            piece = piece.union(&part.piece);
        }
        Ok(Self { name: names.join(" + "), piece })
    }

    fn parse_one(word: &str) -> Result<Self> {
        // The library's constants have an underscore.
        let typed = word.trim().replace(['_', ' '], "-");
        for (name, piece) in named_pieces() {
            if name.eq_ignore_ascii_case(&typed) {
                return Ok(Self { name: name.into(), piece });
            }
        }
        if let Some((a, b)) = two_numbers(word, &[',']) {
            return Ok(Self { name: format!("({a}, {b}) leaper"), piece: Piece::leaper(a, b) });
        }
        let known = named_pieces().into_iter().map(|(name, _)| name).join(", ");
        bail!("no piece is named {word:?}. Give a leap such as 2,3 or one of {known}, and join several with +")
    }
}
