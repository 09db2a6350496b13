//! The operators on squares and offsets.

use crate::geometry::{Offset, Square};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// Coordinates wrap modulo 2^32, so a step before the first row or column is outside every [`Grid`](crate::Grid).
/// [`Size::step`](crate::Size::step) is exact for any board and any offset.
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

impl AddAssign<Offset> for Square {
    #[inline]
    fn add_assign(&mut self, offset: Offset) {
        *self = *self + offset;
    }
}

impl Sub<Offset> for Square {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Offset) -> Self {
        Self::new(self.x.wrapping_sub(offset.dx as u32), self.y.wrapping_sub(offset.dy as u32))
    }
}

impl SubAssign<Offset> for Square {
    #[inline]
    fn sub_assign(&mut self, offset: Offset) {
        *self = *self - offset;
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

impl Add for Offset {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.dx + other.dx, self.dy + other.dy)
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.reversed()
    }
}

/// The offset taken so many times. Any type of whole number will do.
///
/// ```
/// # use board_core::{Offset, Square};
/// let right = Offset::new(1, 0);
/// assert_eq!(Square::new(5, 5) - right * 3usize, Square::new(2, 5));
/// ```
impl<Times: TryInto<i64>> Mul<Times> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: Times) -> Self {
        let times = times.try_into().ok().expect("an offset should be taken under 2^63 times");
        Self::new(self.dx * times, self.dy * times)
    }
}
