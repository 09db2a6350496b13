//! Spaces whose states are all numbered in advance, for flat storage.

use super::divisor::Divisor;
use super::error::{outside_space, SearchError};
use super::space::{Numbering, States};
use super::whole::Ordinal;
use crate::geometry::{Size, Square};
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

/// A space that can be a part of a tuple.
pub trait Dense {
    type Axis: Axis;

    fn axis(&self) -> Self::Axis;
}

impl<D: Dense> States for D {
    type State = <D::Axis as Axis>::Point;
    type Numbering = D::Axis;

    fn numbering(&self) -> D::Axis {
        self.axis()
    }
}

/// One part of a state, numbered from 0. Numbers are asked only of a space that is small enough to store.
pub trait Axis: Copy {
    type Point: Copy + Debug;

    /// It saturates.
    fn points(&self) -> u64;

    fn contains(&self, point: Self::Point) -> bool;

    /// The number of a point that it contains.
    fn points_before(&self, point: Self::Point) -> u32;

    fn point(&self, index: u32) -> Self::Point;

    /// What is wrong with a point that it does not contain.
    fn fault(&self, point: Self::Point) -> String;

    #[inline]
    fn index(&self, point: Self::Point) -> Option<u32> {
        self.contains(point).then(|| self.points_before(point))
    }
}

impl<A: Axis> Numbering for A {
    type State = A::Point;

    fn known_states(&self) -> u64 {
        self.points()
    }

    #[inline]
    fn number(&mut self, state: A::Point) -> Result<u32, SearchError> {
        if !self.contains(state) {
            return Err(refuse(self, state));
        }
        Ok(self.points_before(state))
    }

    #[inline]
    fn find(&self, state: &A::Point) -> Option<u32> {
        self.index(*state)
    }

    #[inline]
    fn state(&self, number: u32) -> A::Point {
        self.point(number)
    }
}

#[cold]
#[inline(never)]
fn refuse<A: Axis>(axis: &A, state: A::Point) -> SearchError {
    outside_space(axis.fault(state))
}

/// The squares of a rectangle, row by row.
#[derive(Clone, Copy)]
pub struct Squares {
    size: Size,
    width: Divisor,
}

impl Dense for Size {
    type Axis = Squares;

    fn axis(&self) -> Squares {
        Squares { size: *self, width: Divisor::new(self.width) }
    }
}

impl Axis for Squares {
    type Point = Square;

    fn points(&self) -> u64 {
        self.size.area()
    }

    #[inline]
    fn contains(&self, square: Square) -> bool {
        self.size.contains(square)
    }

    #[inline]
    fn points_before(&self, square: Square) -> u32 {
        self.size.squares_before(square) as u32
    }

    #[inline]
    fn point(&self, index: u32) -> Square {
        let (row, column) = self.width.divide(index);
        Square::row_column(row, column)
    }

    fn fault(&self, square: Square) -> String {
        format!("{square:?} is not in {:?}", self.size)
    }
}

/// Values in a row.
#[derive(Clone, Copy)]
pub struct Interval<T> {
    first: T,
    length: u64,
}

impl<T: Ordinal> Interval<T> {
    /// A point before the first wraps to beyond the length.
    #[inline]
    fn distance_to(&self, point: T) -> u64 {
        point.bits().wrapping_sub(self.first.bits())
    }

    #[inline]
    fn at(&self, distance: u64) -> T {
        T::from_bits(self.first.bits().wrapping_add(distance))
    }
}

impl<T: Ordinal> Dense for Range<T> {
    type Axis = Interval<T>;

    fn axis(&self) -> Interval<T> {
        Interval { first: self.start, length: self.end.max(self.start).bits().wrapping_sub(self.start.bits()) }
    }
}

impl<T: Ordinal> Dense for RangeInclusive<T> {
    type Axis = Interval<T>;

    fn axis(&self) -> Interval<T> {
        let Interval { first, length } = (*self.start()..*self.end()).axis();
        Interval { first, length: length.saturating_add(u64::from(self.start() <= self.end())) }
    }
}

impl<T: Ordinal> Axis for Interval<T> {
    type Point = T;

    fn points(&self) -> u64 {
        self.length
    }

    #[inline]
    fn contains(&self, point: T) -> bool {
        self.distance_to(point) < self.length
    }

    #[inline]
    fn points_before(&self, point: T) -> u32 {
        self.distance_to(point) as u32
    }

    #[inline]
    fn point(&self, index: u32) -> T {
        self.at(index.into())
    }

    fn fault(&self, point: T) -> String {
        match self.length {
            0 => format!("{point:?} is not in an empty range"),
            length => format!("{point:?} is not in {:?}..={:?}", self.first, self.at(length - 1)),
        }
    }
}

/// One axis of a tuple. Its points are like the digits of a number, of which the first part's are worth most.
#[derive(Clone, Copy)]
pub struct Part<A> {
    axis: A,
    /// What one step along it adds to the state's number.
    stride: Divisor,
}

impl<A: Axis> Part<A> {
    /// `later` has the number of points of each part after this one.
    fn new(axis: A, later: &[u64]) -> Self {
        Self { axis, stride: Divisor::new(product(later) as u32) }
    }

    /// Takes this part's point from the front of a number.
    #[inline]
    fn take_from(&self, number: &mut u32) -> A::Point {
        let (index, rest) = self.stride.divide(*number);
        *number = rest;
        self.axis.point(index)
    }
}

fn product(points: &[u64]) -> u64 {
    points.iter().fold(1, |product, &points| product.saturating_mul(points))
}

/// Makes a tuple of spaces a space. Each part is given as its place and a name for its type.
macro_rules! tuple {
    ($($place:tt $Type:ident)+) => {
        impl<$($Type: Dense),+> Dense for ($($Type,)+) {
            type Axis = ($(Part<$Type::Axis>,)+);

            fn axis(&self) -> Self::Axis {
                let points = [$(self.$place.axis().points()),+];
                ($(Part::new(self.$place.axis(), &points[$place + 1..]),)+)
            }
        }

        impl<$($Type: Axis),+> Axis for ($(Part<$Type>,)+) {
            type Point = ($($Type::Point,)+);

            fn points(&self) -> u64 {
                product(&[$(self.$place.axis.points()),+])
            }

            #[inline]
            fn contains(&self, point: Self::Point) -> bool {
                $(self.$place.axis.contains(point.$place))&&+
            }

            #[inline]
            fn points_before(&self, point: Self::Point) -> u32 {
                0 $(+ self.$place.axis.points_before(point.$place) * self.$place.stride.value)+
            }

            #[inline]
            fn point(&self, mut index: u32) -> Self::Point {
                ($(self.$place.take_from(&mut index),)+)
            }

            fn fault(&self, point: Self::Point) -> String {
                $(if !self.$place.axis.contains(point.$place) {
                    return format!("in part {} of {:?}, {}", $place + 1, point, self.$place.axis.fault(point.$place));
                })+
                unreachable!("a point is outside only if a part of it is")
            }
        }
    };
}

tuple!(0 A 1 B);
tuple!(0 A 1 B 2 C);
tuple!(0 A 1 B 2 C 3 D);
tuple!(0 A 1 B 2 C 3 D 4 E);
tuple!(0 A 1 B 2 C 3 D 4 E 5 F);
