//! The states that wait for their turn. The one with the most budget left comes out first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::mem::swap;

/// A state's number, and the budget that was left on reaching it.
#[derive(Clone, Copy)]
pub struct Entry<B> {
    pub left: B,
    pub state: u32,
}

pub trait Waiting<B>: Default {
    /// Whether a state can be pushed again with more left, which makes its older entry stale.
    const REPEATS: bool;

    fn push(&mut self, entry: Entry<B>);

    fn pop(&mut self) -> Option<Entry<B>>;
}

/// For steps that all cost 1: the states of one count, and those of the next.
#[derive(Default)]
pub struct Levels {
    current: Vec<u32>,
    /// How many of `current` have come out.
    taken: usize,
    next: Vec<u32>,
    moves_to_next: u32,
}

impl Waiting<u32> for Levels {
    const REPEATS: bool = false;

    #[inline]
    fn push(&mut self, entry: Entry<u32>) {
        self.next.push(entry.state);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry<u32>> {
        if self.taken == self.current.len() {
            swap(&mut self.current, &mut self.next);
            self.next.clear();
            self.taken = 0;
            self.moves_to_next += 1;
        }
        let state = *self.current.get(self.taken)?;
        self.taken += 1;
        Some(Entry { left: u32::MAX - (self.moves_to_next - 1), state })
    }
}

/// For steps that cost 0 or 1: the states of one cost, and those that cost one more.
#[derive(Default)]
pub struct ZeroOne {
    current: Vec<u32>,
    next: Vec<u32>,
    cost: u32,
}

impl Waiting<u32> for ZeroOne {
    const REPEATS: bool = true;

    #[inline]
    fn push(&mut self, entry: Entry<u32>) {
        let is_free = entry.left == u32::MAX - self.cost;
        let states = if is_free { &mut self.current } else { &mut self.next };
        states.push(entry.state);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry<u32>> {
        if self.current.is_empty() {
            swap(&mut self.current, &mut self.next);
            self.cost += 1;
        }
        Some(Entry { state: self.current.pop()?, left: u32::MAX - self.cost })
    }
}

/// For any costs.
pub type Heap<B> = BinaryHeap<Entry<B>>;

impl<B: Ord> Waiting<B> for Heap<B> {
    const REPEATS: bool = true;

    #[inline]
    fn push(&mut self, entry: Entry<B>) {
        BinaryHeap::push(self, entry);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry<B>> {
        BinaryHeap::pop(self)
    }
}

// The heap compares only budgets, which it can do without a branch.

impl<B: Ord> Ord for Entry<B> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.left.cmp(&other.left)
    }
}

impl<B: Ord> PartialOrd for Entry<B> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    fn le(&self, other: &Self) -> bool {
        self.left <= other.left
    }
}

impl<B: Ord> PartialEq for Entry<B> {
    fn eq(&self, other: &Self) -> bool {
        self.left == other.left
    }
}

impl<B: Ord> Eq for Entry<B> {}
