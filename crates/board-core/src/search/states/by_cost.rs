//! The queues of numbered states that Dijkstra's method can run on.

use super::whole::Whole;
use crate::queue::buckets::Buckets;
use crate::queue::heap::Heap;

pub trait ByCost<T> {
    fn empty() -> Self;

    fn push(&mut self, state: u32, cost: T);

    fn pop(&mut self) -> Option<(u32, T)>;

    fn len(&self) -> usize;
}

impl<T: Whole> ByCost<T> for Buckets<u32> {
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn push(&mut self, state: u32, cost: T) {
        Buckets::push(self, state, cost.bits());
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, T)> {
        Buckets::pop(self).map(|(state, cost)| (state, T::from_bits(cost)))
    }

    #[inline]
    fn len(&self) -> usize {
        Buckets::len(self)
    }
}

impl<T: Copy + PartialOrd> ByCost<T> for Heap<u32, T> {
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn push(&mut self, state: u32, cost: T) {
        Heap::push(self, state, cost);
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, T)> {
        Heap::pop(self)
    }

    #[inline]
    fn len(&self) -> usize {
        Heap::len(self)
    }
}

/// For a bottleneck, where most states cost just what the last one did. Those skip the heap.
pub struct Tide<T> {
    level: T,
    at_level: Vec<u32>,
    above: Heap<u32, T>,
}

impl<T: Copy + Default + PartialOrd> ByCost<T> for Tide<T> {
    fn empty() -> Self {
        Self { level: T::default(), at_level: Vec::new(), above: Heap::new() }
    }

    #[inline]
    fn push(&mut self, state: u32, cost: T) {
        if cost == self.level {
            self.at_level.push(state);
        } else {
            self.above.push(state, cost);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, T)> {
        if let Some(state) = self.at_level.pop() {
            return Some((state, self.level));
        }
        let (state, cost) = self.above.pop()?;
        self.level = cost;
        Some((state, cost))
    }

    #[inline]
    fn len(&self) -> usize {
        self.at_level.len() + self.above.len()
    }
}
