//! A board as the space of a search.

use super::Board;
use crate::geometry::Square;
use crate::search::flat::Flat;

impl Flat for &Board {
    type Point = Square;

    fn points(&self) -> u64 {
        self.size().points()
    }

    fn has(&self, square: Square) -> bool {
        self.size().has(square)
    }

    #[inline]
    fn blocks(&self, square: Square) -> bool {
        !self.is_open(square)
    }

    #[inline]
    fn points_before(&self, square: Square) -> usize {
        self.size().points_before(square)
    }

    #[inline]
    fn point(&self, number: u32) -> Square {
        self.size().point(number)
    }
}
