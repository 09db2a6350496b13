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

    /// The caller does not branch on `is_wanted`, which is hard to predict, and the quick queues do not either.
    fn push_if(&mut self, is_wanted: bool, entry: Entry<B>);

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
    fn push_if(&mut self, is_wanted: bool, entry: Entry<u32>) {
        push_if(&mut self.next, is_wanted, entry.state);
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
    fn push_if(&mut self, is_wanted: bool, entry: Entry<u32>) {
        let is_free = entry.left == u32::MAX - self.cost;
        push_if(&mut self.current, is_wanted & is_free, entry.state);
        push_if(&mut self.next, is_wanted & !is_free, entry.state);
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

#[inline]
fn push_if(states: &mut Vec<u32>, is_wanted: bool, state: u32) {
    let length = states.len() + usize::from(is_wanted);
    states.push(state);
    states.truncate(length);
}

/// For any costs.
pub type Heap<B> = BinaryHeap<Entry<B>>;

impl<B: Ord> Waiting<B> for Heap<B> {
    const REPEATS: bool = true;

    #[inline]
    fn push_if(&mut self, is_wanted: bool, entry: Entry<B>) {
        if is_wanted {
            self.push(entry);
        }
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
