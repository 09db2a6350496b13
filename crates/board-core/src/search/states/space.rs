//! Sets of states that are numbered in advance, for flat storage.

use super::error::SearchError;
use super::whole::Whole;
use crate::geometry::{Size, Square};
use std::ops::{Range, RangeInclusive};

/// The most states in a space that is stored flat.
pub(super) const MOST_STATES: usize = 100_000_000;

/// The states that a [`Search`](crate::Search) may visit.
///
/// | Space | A state is | As for |
/// |---|---|---|
/// | a [`Size`] | a [`Square`] | a map with costs or teleports |
/// | `0..n` or `a..=b` | such a whole number | a graph, or a number line |
/// | a pair or triple of these, such as `(size, 0..1 << keys)` | a tuple, such as `(square, mask)` | keys, fuel, time, facing, floors, two pieces |
/// | [`Hashed`](crate::Hashed) | any hashable value | a puzzle |
///
/// All but the last are stored flat, and may have up to 10^8 states. These are the only spaces: the trait is sealed.
pub trait Space: Numbering {}

impl<S: Numbering> Space for S {}

/// Gives each state a number from 0.
pub trait Numbering: Clone {
    /// One state.
    type State;

    /// How many numbers are given out in advance.
    fn known_states(&self) -> u64;

    fn number(&mut self, state: Self::State) -> Result<usize, SearchError>;

    /// The number that `state` has already.
    fn find(&self, state: &Self::State) -> Option<usize>;

    fn state(&self, number: usize) -> Self::State;
}

/// A space whose states all have their numbers in advance.
pub trait Dense: Clone {
    type Point: Copy;

    /// It saturates. The other methods need it to be at most [`MOST_STATES`].
    fn points(&self) -> u64;

    fn index(&self, point: Self::Point) -> Option<usize>;

    fn point(&self, index: usize) -> Self::Point;
}

impl<D: Dense> Numbering for D {
    type State = D::Point;

    fn known_states(&self) -> u64 {
        self.points()
    }

    #[inline]
    fn number(&mut self, state: D::Point) -> Result<usize, SearchError> {
        self.index(state).ok_or(SearchError::OutsideSpace)
    }

    #[inline]
    fn find(&self, state: &D::Point) -> Option<usize> {
        self.index(*state)
    }

    #[inline]
    fn state(&self, number: usize) -> D::Point {
        self.point(number)
    }
}

impl Dense for Size {
    type Point = Square;

    #[inline]
    fn points(&self) -> u64 {
        self.area()
    }

    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        self.index_of(square)
    }

    #[inline]
    fn point(&self, index: usize) -> Square {
        self.square_at(index)
    }
}

impl<T: Whole> Dense for Range<T> {
    type Point = T;

    fn points(&self) -> u64 {
        self.end.max(self.start).bits().wrapping_sub(self.start.bits())
    }

    fn index(&self, point: T) -> Option<usize> {
        self.contains(&point).then(|| point.bits().wrapping_sub(self.start.bits()) as usize)
    }

    fn point(&self, index: usize) -> T {
        T::from_bits(self.start.bits().wrapping_add(index as u64))
    }
}

impl<T: Whole> Dense for RangeInclusive<T> {
    type Point = T;

    fn points(&self) -> u64 {
        (*self.start()..*self.end()).points().saturating_add(u64::from(self.start() <= self.end()))
    }

    fn index(&self, point: T) -> Option<usize> {
        (*self.start() <= point && point <= *self.end())
            .then(|| point.bits().wrapping_sub(self.start().bits()) as usize)
    }

    fn point(&self, index: usize) -> T {
        T::from_bits(self.start().bits().wrapping_add(index as u64))
    }
}

impl<A: Dense, B: Dense> Dense for (A, B) {
    type Point = (A::Point, B::Point);

    #[inline]
    fn points(&self) -> u64 {
        self.0.points().saturating_mul(self.1.points())
    }

    #[inline]
    fn index(&self, (a, b): Self::Point) -> Option<usize> {
        Some(self.0.index(a)? * self.1.points() as usize + self.1.index(b)?)
    }

    #[inline]
    fn point(&self, index: usize) -> Self::Point {
        // 32 bits hold every index, and divide more quickly.
        let (index, inner) = (index as u32, self.1.points() as u32);
        (self.0.point((index / inner) as usize), self.1.point((index % inner) as usize))
    }
}

impl<A: Dense, B: Dense, C: Dense> Dense for (A, B, C) {
    type Point = (A::Point, B::Point, C::Point);

    #[inline]
    fn points(&self) -> u64 {
        nested(self).points()
    }

    #[inline]
    fn index(&self, (a, b, c): Self::Point) -> Option<usize> {
        nested(self).index(((a, b), c))
    }

    #[inline]
    fn point(&self, index: usize) -> Self::Point {
        let ((a, b), c) = nested(self).point(index);
        (a, b, c)
    }
}

#[inline]
fn nested<A: Clone, B: Clone, C: Clone>(triple: &(A, B, C)) -> ((A, B), C) {
    let (a, b, c) = triple.clone();
    ((a, b), c)
}
