//! The queue for any costs.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A queue of states with any costs `C` that can be ordered, such as pairs or decimals.
///
/// ```
/// use board_core::queue::Heap;
///
/// let mut queue = Heap::new();
/// queue.push("diagonal", 2f64.sqrt());
/// queue.push("straight", 1.0);
/// assert_eq!(queue.pop(), Some(("straight", 1.0)));
/// ```
#[derive(Clone, Debug)]
pub struct Heap<T, C> {
    waiting: BinaryHeap<Waiting<T, C>>,
}

impl<T, C: Copy + PartialOrd> Heap<T, C> {
    /// An empty queue.
    pub fn new() -> Self {
        Self { waiting: BinaryHeap::new() }
    }

    /// Adds a state, with the cost of the whole route to it. O(log n).
    ///
    /// # Panics
    /// If `cost` is NaN.
    #[inline]
    pub fn push(&mut self, state: T, cost: C) {
        assert!(cost.partial_cmp(&cost).is_some(), "a cost should be a number");
        self.waiting.push(Waiting { cost, state });
    }

    /// Takes one of the cheapest states, with its cost. O(log n).
    #[inline]
    pub fn pop(&mut self) -> Option<(T, C)> {
        self.waiting.pop().map(|Waiting { cost, state }| (state, cost))
    }

    /// The number of states that are waiting.
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Whether no state is waiting.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn least_cost(&self) -> Option<C> {
        self.waiting.peek().map(|cheapest| cheapest.cost)
    }
}

impl<T, C: Copy + PartialOrd> Default for Heap<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// The cheaper of two is the greater, as a `BinaryHeap` pops its greatest.
#[derive(Clone, Debug)]
struct Waiting<T, C> {
    cost: C,
    state: T,
}

impl<T, C: PartialOrd> Ord for Waiting<T, C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.partial_cmp(&self.cost).unwrap_or(Ordering::Equal)
    }
}

impl<T, C: PartialOrd> PartialOrd for Waiting<T, C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// The heap sifts with this one, which needs no branch.
    fn le(&self, other: &Self) -> bool {
        other.cost <= self.cost
    }
}

impl<T, C: PartialOrd> PartialEq for Waiting<T, C> {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl<T, C: PartialOrd> Eq for Waiting<T, C> {}
