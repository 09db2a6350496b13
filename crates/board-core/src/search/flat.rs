//! The spaces whose states are all numbered in advance.

use super::error::SearchError;
use super::space::{Numbering, Ticket};
use crate::error::wording;
use crate::geometry::{Offset, Size, Square};
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A space whose states are all numbered in advance. Numbers are asked only of one that is small enough to store.
pub trait Flat: Clone {
    type Point: Copy + Debug + PartialEq;

    /// It saturates.
    fn points(&self) -> u64;

    /// The number of a point that it has, if `earlier` whole copies of it come first. That is how tuples are numbered.
    fn place(&self, earlier: usize, point: Self::Point) -> Option<usize>;

    fn point(&self, number: u32) -> Self::Point;

    fn blocks(&self, _: Self::Point) -> bool {
        false
    }
}

impl<F: Flat> Numbering for F {
    type State = F::Point;
    type Stub = F::Point;

    const IS_FLAT: bool = true;

    fn known(&self) -> u64 {
        self.points()
    }

    #[inline]
    fn ticket(&self, state: &F::Point) -> Option<Ticket<F::Point>> {
        Some(Ticket::new(self.place(0, *state)?, *state))
    }

    #[inline]
    fn admit(&mut self, state: F::Point) -> Result<Ticket<F::Point>, SearchError> {
        self.ticket(&state).ok_or_else(|| outside(state))
    }

    #[inline]
    fn is_wall(&self, state: &F::Point) -> bool {
        self.blocks(*state)
    }

    fn find(&self, state: &F::Point) -> Option<usize> {
        self.place(0, *state)
    }

    fn state(&self, ticket: Ticket<F::Point>) -> F::Point {
        ticket.stub
    }

    fn numbered(&self, number: usize) -> F::Point {
        self.point(number as u32)
    }
}

#[cold]
fn outside(state: impl Debug) -> SearchError {
    SearchError::new(wording(format_args!("the state {state:?} is outside the search's space")))
}

impl Flat for Size {
    type Point = Square;

    fn points(&self) -> u64 {
        self.area()
    }

    #[inline]
    fn place(&self, earlier: usize, square: Square) -> Option<usize> {
        self.contains(square).then(|| earlier * self.area() as usize + self.squares_before(square) as usize)
    }

    fn point(&self, number: u32) -> Square {
        Square::row_column(number / self.width, number % self.width)
    }
}

impl<const N: usize> Flat for [Offset; N] {
    type Point = Offset;

    fn points(&self) -> u64 {
        N as u64
    }

    #[inline]
    fn place(&self, earlier: usize, offset: Offset) -> Option<usize> {
        Some(earlier * N + self.iter().position(|&known| known == offset)?)
    }

    fn point(&self, number: u32) -> Offset {
        self[number as usize]
    }
}

/// A primitive integer of up to 64 bits.
pub trait Whole: Copy + Debug + Default + Ord {
    /// Its 64 bits, with the sign extended.
    fn bits(self) -> u64;

    fn from_bits(bits: u64) -> Self;
}

macro_rules! whole {
    ($($integer:ty)*) => {$(
        impl Whole for $integer {
            fn bits(self) -> u64 {
                self as u64
            }

            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

fn gap<T: Whole>(low: T, high: T) -> u64 {
    high.bits().wrapping_sub(low.bits())
}

impl<T: Whole> Flat for Range<T> {
    type Point = T;

    fn points(&self) -> u64 {
        gap(self.start, self.end.max(self.start))
    }

    #[inline]
    fn place(&self, earlier: usize, point: T) -> Option<usize> {
        self.contains(&point).then(|| earlier * gap(self.start, self.end) as usize + gap(self.start, point) as usize)
    }

    fn point(&self, number: u32) -> T {
        T::from_bits(self.start.bits().wrapping_add(number.into()))
    }
}

impl<T: Whole> Flat for RangeInclusive<T> {
    type Point = T;

    fn points(&self) -> u64 {
        let before_last = (*self.start()..*self.end()).points();
        before_last.saturating_add(u64::from(self.start() <= self.end()))
    }

    #[inline]
    fn place(&self, earlier: usize, point: T) -> Option<usize> {
        let (first, last) = (*self.start(), *self.end());
        (first <= point && point <= last)
            .then(|| earlier * (gap(first, last) as usize + 1) + gap(first, point) as usize)
    }

    fn point(&self, number: u32) -> T {
        (*self.start()..*self.end()).point(number)
    }
}

impl Flat for RangeInclusive<bool> {
    type Point = bool;

    fn points(&self) -> u64 {
        as_numbers(self).points()
    }

    #[inline]
    fn place(&self, earlier: usize, point: bool) -> Option<usize> {
        as_numbers(self).place(earlier, point.into())
    }

    fn point(&self, number: u32) -> bool {
        as_numbers(self).point(number) == 1
    }
}

fn as_numbers(switch: &RangeInclusive<bool>) -> RangeInclusive<u8> {
    u8::from(*switch.start())..=u8::from(*switch.end())
}

/// Makes a tuple of spaces a space. Its parts are like the digits of a number, of which the first is worth most.
macro_rules! tuple {
    ($($place:tt $Part:ident)+) => {
        impl<$($Part: Flat),+> Flat for ($($Part,)+) {
            type Point = ($($Part::Point,)+);

            fn points(&self) -> u64 {
                1u64$(.saturating_mul(self.$place.points()))+
            }

            #[inline]
            fn place(&self, mut earlier: usize, point: Self::Point) -> Option<usize> {
                $(earlier = self.$place.place(earlier, point.$place)?;)+
                Some(earlier)
            }

            #[inline]
            fn blocks(&self, point: Self::Point) -> bool {
                $(self.$place.blocks(point.$place))||+
            }

            fn point(&self, number: u32) -> Self::Point {
                let digits = digits(number, [$(self.$place.points() as u32),+]);
                ($(self.$place.point(digits[$place]),)+)
            }
        }
    };
}

tuple!(0 A 1 B);
tuple!(0 A 1 B 2 C);
tuple!(0 A 1 B 2 C 3 D);
tuple!(0 A 1 B 2 C 3 D 4 E);
tuple!(0 A 1 B 2 C 3 D 4 E 5 F);

/// The digits of `number`, where each place has a base of its own.
fn digits<const N: usize>(mut number: u32, bases: [u32; N]) -> [u32; N] {
    let mut digits = [0; N];
    for place in (1..N).rev() {
        digits[place] = number % bases[place];
        number /= bases[place];
    }
    digits[0] = number;
    digits
}
