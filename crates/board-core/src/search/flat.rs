//! The spaces whose states are all numbered in advance.

use super::error::SearchError;
use super::space::Numbering;
use crate::geometry::{Offset, Size, Square};
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A space whose states are all numbered in advance. Numbers are asked only of one that is small enough to store.
pub trait Flat: Clone {
    type Point: Copy + Debug + PartialEq;

    /// It saturates.
    fn points(&self) -> u64;

    fn has(&self, point: Self::Point) -> bool;

    #[inline]
    fn blocks(&self, _: Self::Point) -> bool {
        false
    }

    /// The number of a point that it has.
    fn points_before(&self, point: Self::Point) -> usize;

    fn point(&self, number: u32) -> Self::Point;
}

impl<F: Flat> Numbering for F {
    type State = F::Point;
    type Ticket = F::Point;

    fn known(&self) -> u64 {
        self.points()
    }

    #[inline]
    fn is_wall(&self, state: &F::Point) -> bool {
        self.blocks(*state)
    }

    #[inline]
    fn admit(&mut self, state: F::Point) -> Result<F::Point, SearchError> {
        if !self.has(state) {
            return Err(outside(state));
        }
        Ok(state)
    }

    #[inline]
    fn find(&self, state: &F::Point) -> Option<usize> {
        self.has(*state).then(|| self.points_before(*state))
    }

    #[inline]
    fn number(&self, ticket: F::Point) -> usize {
        self.points_before(ticket)
    }

    #[inline]
    fn state(&self, ticket: F::Point) -> F::Point {
        ticket
    }

    #[inline]
    fn numbered(&self, number: usize) -> F::Point {
        self.point(number as u32)
    }
}

#[cold]
fn outside(state: impl Debug) -> SearchError {
    SearchError::new(format!("the state {state:?} is outside the search's space"))
}

impl Flat for Size {
    type Point = Square;

    #[inline]
    fn points(&self) -> u64 {
        self.area()
    }

    #[inline]
    fn has(&self, square: Square) -> bool {
        self.contains(square)
    }

    #[inline]
    fn points_before(&self, square: Square) -> usize {
        self.squares_before(square) as usize
    }

    #[inline]
    fn point(&self, number: u32) -> Square {
        Square::row_column(number / self.width, number % self.width)
    }
}

impl<const N: usize> Flat for [Offset; N] {
    type Point = Offset;

    #[inline]
    fn points(&self) -> u64 {
        N as u64
    }

    #[inline]
    fn has(&self, offset: Offset) -> bool {
        self.points_before(offset) < N
    }

    #[inline]
    fn points_before(&self, offset: Offset) -> usize {
        self.iter().take_while(|&&earlier| earlier != offset).count()
    }

    #[inline]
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
            #[inline]
            fn bits(self) -> u64 {
                self as u64
            }

            #[inline]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<T: Whole> Flat for Range<T> {
    type Point = T;

    #[inline]
    fn points(&self) -> u64 {
        self.end.max(self.start).bits().wrapping_sub(self.start.bits())
    }

    #[inline]
    fn has(&self, point: T) -> bool {
        self.contains(&point)
    }

    #[inline]
    fn points_before(&self, point: T) -> usize {
        point.bits().wrapping_sub(self.start.bits()) as usize
    }

    #[inline]
    fn point(&self, number: u32) -> T {
        T::from_bits(self.start.bits().wrapping_add(number.into()))
    }
}

impl<T: Whole> Flat for RangeInclusive<T> {
    type Point = T;

    #[inline]
    fn points(&self) -> u64 {
        let before_last = (*self.start()..*self.end()).points();
        before_last.saturating_add(u64::from(self.start() <= self.end()))
    }

    #[inline]
    fn has(&self, point: T) -> bool {
        *self.start() <= point && point <= *self.end()
    }

    #[inline]
    fn points_before(&self, point: T) -> usize {
        (*self.start()..point).points_before(point)
    }

    #[inline]
    fn point(&self, number: u32) -> T {
        (*self.start()..*self.end()).point(number)
    }
}

impl Flat for RangeInclusive<bool> {
    type Point = bool;

    #[inline]
    fn points(&self) -> u64 {
        2
    }

    #[inline]
    fn has(&self, point: bool) -> bool {
        self.contains(&point)
    }

    #[inline]
    fn points_before(&self, point: bool) -> usize {
        point.into()
    }

    #[inline]
    fn point(&self, number: u32) -> bool {
        number == 1
    }
}

/// Makes a tuple of spaces a space. Its parts are like the digits of a number, of which the first is worth most.
macro_rules! tuple {
    ($($place:tt $Part:ident)+) => {
        impl<$($Part: Flat),+> Flat for ($($Part,)+) {
            type Point = ($($Part::Point,)+);

            #[inline]
            fn points(&self) -> u64 {
                1u64$(.saturating_mul(self.$place.points()))+
            }

            #[inline]
            fn has(&self, point: Self::Point) -> bool {
                $(self.$place.has(point.$place))&&+
            }

            #[inline]
            fn blocks(&self, point: Self::Point) -> bool {
                $(self.$place.blocks(point.$place))||+
            }

            #[inline]
            fn points_before(&self, point: Self::Point) -> usize {
                let mut number = 0;
                $(number = number * self.$place.points() as usize + self.$place.points_before(point.$place);)+
                number
            }

            #[inline]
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
#[inline]
fn digits<const N: usize>(mut number: u32, bases: [u32; N]) -> [u32; N] {
    let mut digits = [0; N];
    for place in (1..N).rev() {
        digits[place] = number % bases[place];
        number /= bases[place];
    }
    digits[0] = number;
    digits
}
