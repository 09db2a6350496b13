//! What a step can cost.

use super::error::SearchError;
use super::flat::Whole;

/// What a step of a [`Search`](crate::Search) can be paid in. Its type picks the quickest method.
///
/// | Step | Cost | Total | Method |
/// |---|---|---|---|
/// | [`next.step(to)`](crate::Next::step) | 1, which is [`Unit`] | `u32` | breadth-first search |
/// | [`next.pay(to, is_warp)`](crate::Next::pay) | a `bool`: 0 or 1 | `u32` | 0-1 search |
/// | `next.pay(to, toll)` | an integer of up to 64 bits | `u64` | Dijkstra's, on buckets |
/// | `next.pay(to, SQRT_2)` | an `f64` | `f64` | Dijkstra's |
/// | `next.pay(to, (pads, 1))` | a pair of integers, compared in order | `(u64, u64)` | Dijkstra's |
/// | `next.pay(to, Largest(climb))` | a number, of which a route pays only the [`Largest`] | that number's type | Dijkstra's |
///
/// A negative cost is an error, and so is a total that does not fit in 64 bits. These are the only costs.
pub trait Cost: Measure {}

/// The cost of a search in which every step counts 1.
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

/// How the cost of a route grows with a step.
pub trait Measure: Copy {
    /// The cost of a route. The default is 0.
    type Total: Copy + Default + PartialOrd;

    /// The cost of a route of just this step, or `None` if that is negative or no number.
    fn price(self) -> Option<Self::Total>;

    /// It saturates, since a route that is too dear is an error only if nothing is cheaper.
    fn join(first: Self::Total, second: Self::Total) -> Self::Total;

    fn has_saturated(_: Self::Total) -> bool {
        false
    }

    /// As `<=`, but for rounding.
    fn is_at_most(first: Self::Total, second: Self::Total) -> bool {
        first <= second
    }
}

/// A cost whose cheapest routes can be counted: a sum of whole numbers.
///
/// Rounding parts decimal routes that should tie, and a [`Largest`] step can hide that a route began badly.
pub trait Countable: Measure {}

impl Countable for Unit {}

impl Measure for Unit {
    type Total = u32;

    fn price(self) -> Option<u32> {
        Some(1)
    }

    fn join(first: u32, second: u32) -> u32 {
        first.saturating_add(second)
    }
}

impl Cost for bool {}

impl Countable for bool {}

impl Measure for bool {
    type Total = u32;

    fn price(self) -> Option<u32> {
        Some(self.into())
    }

    fn join(first: u32, second: u32) -> u32 {
        first.saturating_add(second)
    }
}

impl<T: Whole> Cost for T {}

impl<T: Whole> Countable for T {}

impl<T: Whole> Measure for T {
    type Total = u64;

    fn price(self) -> Option<u64> {
        at_least_zero(self).map(T::bits)
    }

    fn join(first: u64, second: u64) -> u64 {
        first.saturating_add(second)
    }

    fn has_saturated(total: u64) -> bool {
        total == u64::MAX
    }
}

impl Cost for f64 {}

impl Measure for f64 {
    type Total = f64;

    fn price(self) -> Option<f64> {
        at_least_zero(self)
    }

    fn join(first: f64, second: f64) -> f64 {
        first + second
    }

    fn has_saturated(total: f64) -> bool {
        total.is_infinite()
    }

    fn is_at_most(first: f64, second: f64) -> bool {
        first <= second * (1.0 + 1e-12)
    }
}

impl<A: Whole, B: Whole> Cost for (A, B) {}

impl<A: Whole, B: Whole> Countable for (A, B) {}

impl<A: Whole, B: Whole> Measure for (A, B) {
    type Total = (u64, u64);

    fn price(self) -> Option<(u64, u64)> {
        self.0.price().zip(self.1.price())
    }

    fn join(first: (u64, u64), second: (u64, u64)) -> (u64, u64) {
        (first.0.saturating_add(second.0), first.1.saturating_add(second.1))
    }

    fn has_saturated(total: (u64, u64)) -> bool {
        total.0 == u64::MAX || total.1 == u64::MAX
    }
}

impl<T: Copy + Default + PartialOrd> Cost for Largest<T> {}

impl<T: Copy + Default + PartialOrd> Measure for Largest<T> {
    type Total = T;

    fn price(self) -> Option<T> {
        at_least_zero(self.0)
    }

    fn join(first: T, second: T) -> T {
        if second > first {
            return second;
        }
        first
    }
}

fn at_least_zero<T: Default + PartialOrd>(cost: T) -> Option<T> {
    (cost >= T::default()).then_some(cost)
}

/// The total as an answer.
pub(super) fn exact<C: Measure>(total: C::Total) -> Result<C::Total, SearchError> {
    if C::has_saturated(total) {
        return Err(SearchError::new("a sum of costs does not fit in 64 bits"));
    }
    Ok(total)
}
