//! Some of the 64 squares of a tile.

use super::shape::each_bit;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// A set of the squares of one tile. Its [`Shape`](super::shape::Shape) says which bit is which square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile(pub(super) u64);

impl Tile {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(u64::MAX);

    /// The square that is `bit`, alone.
    #[inline]
    pub fn lone(bit: u32) -> Self {
        Self(1 << bit)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether it holds one square. It must hold at least one.
    #[inline]
    pub fn is_lone(self) -> bool {
        self.0 & (self.0 - 1) == 0
    }

    /// Whether the two share a square.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn remove(&mut self, other: Self) {
        *self &= !other;
    }

    /// Each square moved `count` bits on, with the first bit following the last.
    #[inline]
    pub fn rotated(self, count: u32) -> Self {
        Self(self.0.rotate_left(count))
    }

    /// The bit of the first square. It must hold at least one.
    #[inline]
    pub fn first_bit(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }

    /// The bits of its squares, in reading order.
    #[inline]
    pub fn bits(self) -> impl Iterator<Item = u32> {
        each_bit(self.0)
    }
}

impl BitAnd for Tile {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Tile {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Tile {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAndAssign for Tile {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Tile {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
