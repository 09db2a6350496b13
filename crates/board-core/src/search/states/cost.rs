//! What a step can cost, and how costs add up.

use super::error::SearchError;
use super::queues::{Heap, Levels, Waiting, ZeroOne};
use super::whole::Whole;

/// What a step of a [`Search`](crate::Search) costs. Its type picks the quickest queue.
///
/// | Step | Cost | Total | Method |
/// |---|---|---|---|
/// | [`next.step(to)`](crate::Next::step) | [`Unit`]: 1 | `u32` | breadth first |
/// | [`next.pay(to, is_warp)`](crate::Next::pay) | `bool`: 0 or 1 | `u32` | 0-1 search |
/// | `next.pay(to, toll)` | any integer type, never negative | `u64` | Dijkstra's |
/// | `next.pay(to, (pads, 1))` | a pair of those, compared in order | `(u64, u64)` | Dijkstra's |
///
/// These are the only costs: the trait is sealed.
pub trait Cost: Spending {}

impl<C: Spending> Cost for C {}

/// The [`Cost`] of a search in which every step counts 1.
#[derive(Clone, Copy, Debug)]
pub struct Unit;

/// A search starts with a full budget and spends it, so the best route to a state leaves the most.
///
/// Then 0 can mean "not reached", and zeroed memory costs nothing until it is touched.
pub trait Spending: Copy {
    /// The sum of the costs along a route.
    type Total;
    type Budget: Copy + Ord + Default;
    type Queue: Waiting<Self::Budget>;

    const FULL: Self::Budget;

    /// What is left of `budget` after this cost. It is never 0.
    fn spend(self, budget: Self::Budget) -> Result<Self::Budget, SearchError>;

    fn spent(left: Self::Budget) -> Self::Total;
}

// No route has more steps than there are states, so these two cannot use up 32 bits.

impl Spending for Unit {
    type Total = u32;
    type Budget = u32;
    type Queue = Levels;

    const FULL: u32 = u32::MAX;

    #[inline]
    fn spend(self, budget: u32) -> Result<u32, SearchError> {
        Ok(budget - 1)
    }

    fn spent(left: u32) -> u32 {
        u32::MAX - left
    }
}

impl Spending for bool {
    type Total = u32;
    type Budget = u32;
    type Queue = ZeroOne;

    const FULL: u32 = u32::MAX;

    #[inline]
    fn spend(self, budget: u32) -> Result<u32, SearchError> {
        Ok(budget - u32::from(self))
    }

    fn spent(left: u32) -> u32 {
        u32::MAX - left
    }
}

impl<T: Whole> Spending for T {
    type Total = u64;
    type Budget = u64;
    type Queue = Heap<u64>;

    const FULL: u64 = u64::MAX;

    #[inline]
    fn spend(self, budget: u64) -> Result<u64, SearchError> {
        if self < T::from_bits(0) {
            return Err(SearchError::NegativeCost);
        }
        if self.bits() >= budget {
            return Err(SearchError::CostOverflow);
        }
        Ok(budget - self.bits())
    }

    fn spent(left: u64) -> u64 {
        u64::MAX - left
    }
}

impl<A: Whole, B: Whole> Spending for (A, B) {
    type Total = (u64, u64);
    type Budget = [u64; 2];
    type Queue = Heap<[u64; 2]>;

    const FULL: [u64; 2] = [u64::MAX; 2];

    #[inline]
    fn spend(self, [first, second]: [u64; 2]) -> Result<[u64; 2], SearchError> {
        Ok([self.0.spend(first)?, self.1.spend(second)?])
    }

    fn spent([first, second]: [u64; 2]) -> (u64, u64) {
        (u64::MAX - first, u64::MAX - second)
    }
}
