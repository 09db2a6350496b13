//! A board as the space of a search.

use super::Board;
use crate::geometry::Square;
use crate::search::flat::Flat;

impl Flat for &Board {
    type Point = Square;

    fn points(&self) -> u64 {
        self.size().area()
    }

    #[inline]
    fn place(&self, earlier: usize, square: Square) -> Option<usize> {
        self.size().place(earlier, square)
    }

    fn point(&self, number: u32) -> Square {
        self.size().point(number)
    }

    #[inline]
    fn blocks(&self, square: Square) -> bool {
        !self.is_open(square)
    }
}
