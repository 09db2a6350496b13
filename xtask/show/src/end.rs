//! The ends of a route.

use super::notation::Notation;
use board_core::Square;

/// Where a route may start, or where it may finish.
pub struct End {
    /// Printable text.
    pub name: String,
    /// At least one.
    pub squares: Vec<Square>,
}

impl End {
    pub fn at(square: Square, notation: Notation) -> Self {
        Self { name: notation.square(square).to_string(), squares: vec![square] }
    }
}
