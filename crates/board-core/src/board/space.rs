//! A board as the space of a search.

use super::Board;
use crate::geometry::Square;
use crate::search::flat::Flat;

impl Flat for &Board {
    type Point = Square;

    fn points(&self) -> u64 {
        self.size().area()
    }

    fn has(&self, square: Square) -> bool {
        self.size().contains(square)
    }

    #[inline]
    fn blocks(&self, square: Square) -> bool {
        !self.is_open(square)
    }

    fn points_before(&self, square: Square) -> usize {
        self.size().squares_before(square) as usize
    }

    #[inline]
    fn point(&self, number: u32) -> Square {
        Square::new(number % self.size().width, number / self.size().width)
    }
}
