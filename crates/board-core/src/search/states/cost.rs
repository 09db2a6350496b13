//! What a step can cost.

use super::dijkstra::Dijkstra;
use super::error::SearchError;
use super::fringe::Fringe;
use super::levels::{BreadthFirst, FreeAndPaid};
use super::measure::{Maximum, Measure, Sum};
use super::whole::Whole;
use std::cmp::Ordering;

/// What a step of a [`Search`](crate::Search) costs. Its type picks the quickest [`queue`](crate::queue).
///
/// | Step | Cost | Total | Method |
/// |---|---|---|---|
/// | [`next.step(to)`](crate::Next::step) | [`Unit`]: 1 | `u32` | breadth first |
/// | [`next.pay(to, is_warp)`](crate::Next::pay) | `bool`: 0 or 1 | `u32` | 0-1 search |
/// | `next.pay(to, toll)` | an integer of up to 64 bits | `u64` | Dijkstra's, on buckets |
/// | `next.pay(to, SQRT_2)` | an `f64` | `f64` | Dijkstra's |
/// | `next.pay(to, (pads, 1))` | a pair of integers, compared in order | `(u64, u64)` | Dijkstra's |
/// | `next.pay(to, Largest(climb))` | a number, of which a route pays only the [`Largest`] | that number's type | Dijkstra's |
///
/// None may be negative. These are the only costs: the trait is sealed. Generic code may name `C::Total`, and nothing
/// else of it is stable.
pub trait Cost: Priced {}

impl<C: Priced> Cost for C {}

/// The [`Cost`] of a search in which every step counts 1.
#[derive(Clone, Copy, Debug)]
pub struct Unit;

/// The [`Cost`] of a search in which a route costs its largest step, not their sum: a bottleneck.
///
/// ```
/// # use board_core::{Largest, Search};
/// let roads = [(0, 2, 7), (0, 1, 5), (1, 2, 4)];
/// let mut drive = Search::new(0..3, |town, next| {
///     for &(_, to, length) in roads.iter().filter(|road| road.0 == town) {
///         next.pay(to, Largest(length));
///     }
/// });
/// assert_eq!(drive.route([0], |town| town == 2)?, Some((5, vec![0, 1, 2])));
/// # Ok::<(), board_core::SearchError>(())
/// ```
///
/// For the route whose narrowest step is widest, pay `Largest(WIDEST - width)`.
#[derive(Clone, Copy, Debug)]
pub struct Largest<T>(pub T);

pub trait Priced {
    /// The cost of a whole route.
    type Total: Copy + Default + PartialOrd;
    #[doc(hidden)]
    type Measure: Measure<Total = Self::Total>;
    #[doc(hidden)]
    type Fringe: Fringe<Self::Total>;

    #[doc(hidden)]
    fn price(self) -> Result<Self::Total, SearchError>;

    /// The fewest steps that a route of this cost can have, as far as the cost tells.
    #[doc(hidden)]
    #[inline]
    fn steps_in(_: Self::Total) -> u32 {
        0
    }
}

impl Priced for Unit {
    type Total = u32;
    type Measure = Sum<u32>;
    type Fringe = BreadthFirst;

    #[inline]
    fn price(self) -> Result<u32, SearchError> {
        Ok(1)
    }

    #[inline]
    fn steps_in(total: u32) -> u32 {
        total
    }
}

impl Priced for bool {
    type Total = u32;
    type Measure = Sum<u32>;
    type Fringe = FreeAndPaid;

    #[inline]
    fn price(self) -> Result<u32, SearchError> {
        Ok(self.into())
    }
}

impl<T: Whole> Priced for T {
    type Total = u64;
    type Measure = Sum<u64>;
    type Fringe = Dijkstra<Self::Measure>;

    #[inline]
    fn price(self) -> Result<u64, SearchError> {
        Ok(at_least_zero(self)?.bits())
    }
}

impl Priced for f64 {
    type Total = f64;
    type Measure = Sum<f64>;
    type Fringe = Dijkstra<Self::Measure>;

    #[inline]
    fn price(self) -> Result<f64, SearchError> {
        at_least_zero(self)
    }
}

impl<A: Whole, B: Whole> Priced for (A, B) {
    type Total = (u64, u64);
    type Measure = Sum<(u64, u64)>;
    type Fringe = Dijkstra<Self::Measure>;

    #[inline]
    fn price(self) -> Result<(u64, u64), SearchError> {
        Ok((self.0.price()?, self.1.price()?))
    }
}

impl<T: Copy + Default + PartialOrd> Priced for Largest<T> {
    type Total = T;
    type Measure = Maximum<T>;
    type Fringe = Dijkstra<Self::Measure>;

    #[inline]
    fn price(self) -> Result<T, SearchError> {
        at_least_zero(self.0)
    }
}

#[inline]
fn at_least_zero<T: Default + PartialOrd>(cost: T) -> Result<T, SearchError> {
    match cost.partial_cmp(&T::default()) {
        None => Err(SearchError::CostIsNan),
        Some(Ordering::Less) => Err(SearchError::NegativeCost),
        Some(_) => Ok(cost),
    }
}
