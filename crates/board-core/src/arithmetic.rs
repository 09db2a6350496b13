//! The operators on squares and offsets.

use crate::geometry::{Offset, Square};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

const OVERFLOW: &str = "an offset should fit in 64 bits";

/// A sum that is no square, as before the first row or column, is outside every [`Grid`](crate::Grid).
/// [`Size::step`](crate::Size::step) gives `None` there.
impl Add<Offset> for Square {
    type Output = Self;

    #[inline]
    fn add(self, offset: Offset) -> Self {
        // A short change wraps, so that a step off the edge can be taken back.
        if i32::try_from(offset.dx).is_ok() && i32::try_from(offset.dy).is_ok() {
            return self.nudged(offset);
        }
        moved_far(self, offset)
    }
}

/// A long change would wrap back onto the board.
#[cold]
fn moved_far(from: Square, offset: Offset) -> Square {
    let moved = |place: u32, change: i64| u32::try_from(change.saturating_add(place.into())).unwrap_or(u32::MAX);
    Square::new(moved(from.x, offset.dx), moved(from.y, offset.dy))
}

impl AddAssign<Offset> for Square {
    fn add_assign(&mut self, offset: Offset) {
        *self = *self + offset;
    }
}

impl Sub<Offset> for Square {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Offset) -> Self {
        self.add(offset.reversed())
    }
}

impl SubAssign<Offset> for Square {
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
        Self::new(self.dx.checked_add(other.dx).expect(OVERFLOW), self.dy.checked_add(other.dy).expect(OVERFLOW))
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        self.reversed()
    }
}

/// The offset taken so many times. Any type of whole number will do. It panics past 64 bits, as a sum does.
impl<Times: TryInto<i64>> Mul<Times> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: Times) -> Self {
        let times = times.try_into().ok().expect(OVERFLOW);
        Self::new(self.dx.checked_mul(times).expect(OVERFLOW), self.dy.checked_mul(times).expect(OVERFLOW))
    }
}
