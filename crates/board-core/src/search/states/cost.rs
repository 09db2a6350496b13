//! What a step can cost, and how costs add up.

use super::error::SearchError;
use super::frontier::Frontier;
use super::heap::Heap;
use super::levels::Levels;
use super::whole::Whole;

/// What a step of a [`Search`](crate::Search) costs. Its type picks the quickest queue.
///
/// | Step | Cost | Total | Method |
/// |---|---|---|---|
/// | [`next.step(to)`](crate::Next::step) | [`Unit`]: 1 | `u32` | breadth first |
/// | [`next.pay(to, is_warp)`](crate::Next::pay) | `bool`: 0 or 1 | `u32` | 0-1 search |
/// | `next.pay(to, toll)` | an integer of up to 64 bits, never negative | `u64` | Dijkstra's |
/// | `next.pay(to, (pads, 1))` | a pair of such integers, compared in order | `(u64, u64)` | Dijkstra's |
///
/// These are the only costs: the trait is sealed. Generic code may name `C::Total`, and nothing else of it is stable.
pub trait Cost: Priced {}

impl<C: Priced> Cost for C {}

/// The [`Cost`] of a search in which every step counts 1.
#[derive(Clone, Copy, Debug)]
pub struct Unit;

pub trait Priced {
    /// The sum of the costs along a route.
    type Total: Copy + Default + PartialEq;
    #[doc(hidden)]
    type Frontier: Frontier<Total = Self::Total>;

    #[doc(hidden)]
    fn price(self) -> Result<<Self::Frontier as Frontier>::Price, SearchError>;
}

impl Priced for Unit {
    type Total = u32;
    type Frontier = Levels<false>;

    #[inline]
    fn price(self) -> Result<bool, SearchError> {
        Ok(true)
    }
}

impl Priced for bool {
    type Total = u32;
    type Frontier = Levels<true>;

    #[inline]
    fn price(self) -> Result<bool, SearchError> {
        Ok(self)
    }
}

impl<T: Whole> Priced for T {
    type Total = u64;
    type Frontier = Heap<u64>;

    #[inline]
    fn price(self) -> Result<u64, SearchError> {
        if self < T::from_bits(0) {
            return Err(SearchError::NegativeCost);
        }
        Ok(self.bits())
    }
}

impl<A: Whole, B: Whole> Priced for (A, B) {
    type Total = (u64, u64);
    type Frontier = Heap<(u64, u64)>;

    #[inline]
    fn price(self) -> Result<(u64, u64), SearchError> {
        Ok((self.0.price()?, self.1.price()?))
    }
}
