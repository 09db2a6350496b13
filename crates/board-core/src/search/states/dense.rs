//! Spaces whose states are all numbered in advance, for flat storage.

use super::divisor::Divisor;
use super::error::SearchError;
use super::space::{Numbering, States};
use super::whole::Whole;
use crate::geometry::{Size, Square};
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

/// One part of a state, numbered from 0.
pub trait Axis: Copy {
    type Point: Copy;

    /// It saturates.
    fn points(&self) -> u64;

    /// It wraps on a huge axis, which can only be asked as a part of an empty space, where another part refuses.
    fn index(&self, point: Self::Point) -> Option<u32>;

    fn point(&self, index: u32) -> Self::Point;
}

impl<A: Axis> Numbering for A {
    type State = A::Point;

    fn known_states(&self) -> u64 {
        self.points()
    }

    #[inline]
    fn number(&mut self, state: A::Point) -> Result<u32, SearchError> {
        self.index(state).ok_or(SearchError::OutsideSpace)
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

/// The squares of a rectangle, row by row.
#[derive(Clone, Copy)]
pub struct Squares {
    width: Divisor,
    height: u32,
}

impl Dense for Size {
    type Axis = Squares;

    fn axis(&self) -> Squares {
        Squares { width: Divisor::new(self.width), height: self.height }
    }
}

impl Axis for Squares {
    type Point = Square;

    fn points(&self) -> u64 {
        u64::from(self.width.value) * u64::from(self.height)
    }

    #[inline]
    fn index(&self, Square { x, y }: Square) -> Option<u32> {
        (x < self.width.value && y < self.height).then(|| y.wrapping_mul(self.width.value).wrapping_add(x))
    }

    #[inline]
    fn point(&self, index: u32) -> Square {
        let (row, column) = self.width.divide(index);
        Square::row_column(row, column)
    }
}

/// Whole numbers in a row.
#[derive(Clone, Copy)]
pub struct Interval<T> {
    first: T,
    length: u64,
}

impl<T: Whole> Dense for Range<T> {
    type Axis = Interval<T>;

    fn axis(&self) -> Interval<T> {
        Interval { first: self.start, length: self.end.max(self.start).bits().wrapping_sub(self.start.bits()) }
    }
}

impl<T: Whole> Dense for RangeInclusive<T> {
    type Axis = Interval<T>;

    fn axis(&self) -> Interval<T> {
        let Interval { first, length } = (*self.start()..*self.end()).axis();
        Interval { first, length: length.saturating_add(u64::from(self.start() <= self.end())) }
    }
}

impl<T: Whole> Axis for Interval<T> {
    type Point = T;

    fn points(&self) -> u64 {
        self.length
    }

    #[inline]
    fn index(&self, point: T) -> Option<u32> {
        // A point before the first wraps to beyond the length.
        let index = point.bits().wrapping_sub(self.first.bits());
        (index < self.length).then_some(index as u32)
    }

    #[inline]
    fn point(&self, index: u32) -> T {
        T::from_bits(self.first.bits().wrapping_add(index.into()))
    }
}

/// Every point of `inner` for each point of `outer`.
#[derive(Clone, Copy)]
pub struct Pairs<A, B> {
    outer: A,
    inner: B,
    inner_points: Divisor,
}

impl<A: Axis, B: Axis> Pairs<A, B> {
    fn new(outer: A, inner: B) -> Self {
        Self { outer, inner, inner_points: Divisor::new(inner.points() as u32) }
    }
}

impl<A: Dense, B: Dense> Dense for (A, B) {
    type Axis = Pairs<A::Axis, B::Axis>;

    fn axis(&self) -> Self::Axis {
        Pairs::new(self.0.axis(), self.1.axis())
    }
}

impl<A: Axis, B: Axis> Axis for Pairs<A, B> {
    type Point = (A::Point, B::Point);

    fn points(&self) -> u64 {
        self.outer.points().saturating_mul(self.inner.points())
    }

    #[inline]
    fn index(&self, (a, b): Self::Point) -> Option<u32> {
        let (a, b) = (self.outer.index(a)?, self.inner.index(b)?);
        Some(a.wrapping_mul(self.inner_points.value).wrapping_add(b))
    }

    #[inline]
    fn point(&self, index: u32) -> Self::Point {
        let (a, b) = self.inner_points.divide(index);
        (self.outer.point(a), self.inner.point(b))
    }
}

#[derive(Clone, Copy)]
pub struct Triples<A, B, C>(Pairs<Pairs<A, B>, C>);

impl<A: Dense, B: Dense, C: Dense> Dense for (A, B, C) {
    type Axis = Triples<A::Axis, B::Axis, C::Axis>;

    fn axis(&self) -> Self::Axis {
        Triples(Pairs::new(Pairs::new(self.0.axis(), self.1.axis()), self.2.axis()))
    }
}

impl<A: Axis, B: Axis, C: Axis> Axis for Triples<A, B, C> {
    type Point = (A::Point, B::Point, C::Point);

    fn points(&self) -> u64 {
        self.0.points()
    }

    #[inline]
    fn index(&self, (a, b, c): Self::Point) -> Option<u32> {
        self.0.index(((a, b), c))
    }

    #[inline]
    fn point(&self, index: u32) -> Self::Point {
        let ((a, b), c) = self.0.point(index);
        (a, b, c)
    }
}
