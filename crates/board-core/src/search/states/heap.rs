//! The frontier for any costs: Dijkstra's method.

use super::error::SearchError;
use super::frontier::{entry, Frontier};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A search starts with a full budget and spends it, so the cheapest route to a state leaves the most.
///
/// Then 0 can mean "not reached", and zeroed memory costs nothing until it is touched.
pub trait Budget: Copy + Ord + Default {
    const FULL: Self;

    /// What is left after `price`, unless that would use it up.
    fn spend(self, price: Self) -> Option<Self>;

    fn spent(self) -> Self;
}

impl Budget for u64 {
    const FULL: Self = u64::MAX;

    #[inline]
    fn spend(self, price: Self) -> Option<Self> {
        (price < self).then(|| self - price)
    }

    #[inline]
    fn spent(self) -> Self {
        u64::MAX - self
    }
}

impl Budget for (u64, u64) {
    const FULL: Self = (u64::MAX, u64::MAX);

    #[inline]
    fn spend(self, price: Self) -> Option<Self> {
        self.0.spend(price.0).zip(self.1.spend(price.1))
    }

    #[inline]
    fn spent(self) -> Self {
        (self.0.spent(), self.1.spent())
    }
}

pub struct Heap<B> {
    /// For each state, the most that a route to it leaves.
    best: Vec<B>,
    waiting: BinaryHeap<Waiting<B>>,
    /// What is left at the state last taken.
    left: B,
}

impl<B: Budget> Frontier for Heap<B> {
    type Price = B;
    type Total = B;

    fn new(states: usize, _: bool) -> Self {
        Self { best: vec![B::default(); states], waiting: BinaryHeap::new(), left: B::FULL }
    }

    #[inline]
    fn offer(&mut self, state: u32, price: B) -> Result<bool, SearchError> {
        let left = self.left.spend(price).ok_or(SearchError::CostOverflow)?;
        let best = entry(&mut self.best, state);
        if left <= *best {
            return Ok(false);
        }
        *best = left;
        self.waiting.push(Waiting { left, state });
        Ok(true)
    }

    fn ties(&self, state: u32, price: B) -> bool {
        self.left.spend(price) == Some(self.best[state as usize])
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        loop {
            let Waiting { left, state } = self.waiting.pop()?;
            // Otherwise a cheaper route came later, and the state has had its turn.
            if left == self.best[state as usize] {
                self.left = left;
                return Some(state);
            }
        }
    }

    #[inline]
    fn cost(&self) -> B {
        self.left.spent()
    }
}

/// It is ordered by its budget alone, which the heap can compare without a branch.
struct Waiting<B> {
    left: B,
    state: u32,
}

impl<B: Ord> Ord for Waiting<B> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.left.cmp(&other.left)
    }
}

impl<B: Ord> PartialOrd for Waiting<B> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    fn le(&self, other: &Self) -> bool {
        self.left <= other.left
    }
}

impl<B: Ord> PartialEq for Waiting<B> {
    fn eq(&self, other: &Self) -> bool {
        self.left == other.left
    }
}

impl<B: Ord> Eq for Waiting<B> {}
