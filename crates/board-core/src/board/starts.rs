//! Where a search begins.

use crate::geometry::Square;
use std::borrow::Borrow;

/// One square, or any iterator, array or slice of squares. A search begins on all of them at once.
pub trait Starts {
    /// Each of the squares.
    fn squares(self) -> impl Iterator<Item = Square>;
}

impl Starts for Square {
    fn squares(self) -> impl Iterator<Item = Square> {
        std::iter::once(self)
    }
}

impl<I: IntoIterator<Item = S>, S: Borrow<Square>> Starts for I {
    fn squares(self) -> impl Iterator<Item = Square> {
        self.into_iter().map(|square| *square.borrow())
    }
}
