//! The operators on squares and offsets.

use crate::geometry::{Offset, Square};
use std::ops::{Add, Sub};

/// Coordinates wrap modulo 2^32, so a step before the first row or column is outside every [`Grid`](crate::Grid).
/// [`Size::step`] is exact for any board and any offset.
///
/// ```
/// # use board_core::{Offset, Size, Square};
/// let (at, left) = (Square::new(1, 5), Offset::new(-1, 0));
/// assert_eq!((at + left) - at, left);
/// assert!(!Size::new(8, 8).contains(at + left + left));
/// ```
impl Add<Offset> for Square {
    type Output = Self;

    #[inline]
    fn add(self, offset: Offset) -> Self {
        Self::new(self.x.wrapping_add(offset.dx as u32), self.y.wrapping_add(offset.dy as u32))
    }
}

/// The offset that leads from the second square to the first.
impl Sub for Square {
    type Output = Offset;

    #[inline]
    fn sub(self, from: Self) -> Offset {
        Offset::new(i64::from(self.x) - i64::from(from.x), i64::from(self.y) - i64::from(from.y))
    }
}
