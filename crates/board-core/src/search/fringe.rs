//! The states that a search has reached, and the order in which it takes them.

use super::cost::{Largest, Measure, Unit};
use super::error::SearchError;
use super::flat::Whole;
use super::table::{entry, zeroed, Values};
use crate::queue::buckets::Buckets;
use crate::queue::fifo::{Queue, ZeroOne};
use crate::queue::heap::Heap;
use std::mem::{replace, take};

/// A cost, with the quickest fringe for it.
pub trait Queued: Measure {
    type Fringe<Ticket: Copy>: Fringe<Ticket, Self::Total>;
}

impl Queued for Unit {
    type Fringe<Ticket: Copy> = BreadthFirst<Ticket>;
}

impl Queued for bool {
    type Fringe<Ticket: Copy> = FreeAndPaid<Ticket>;
}

impl<T: Whole> Queued for T {
    type Fringe<Ticket: Copy> = Dijkstra<Self, Buckets<Ticket>>;
}

impl Queued for f64 {
    type Fringe<Ticket: Copy> = Dijkstra<Self, Tide<Ticket, f64>>;
}

impl<A: Whole, B: Whole> Queued for (A, B) {
    type Fringe<Ticket: Copy> = Dijkstra<Self, Tide<Ticket, (u64, u64)>>;
}

impl<T: Copy + Default + PartialOrd> Queued for Largest<T> {
    type Fringe<Ticket: Copy> = Dijkstra<Self, Tide<Ticket, T>>;
}

pub trait Fringe<Ticket, Total>: Sized {
    fn new(states: u64) -> Result<Self, SearchError>;

    /// Takes a step from the state last taken, or to a start. It returns whether this is now the route to that state.
    fn offer(&mut self, ticket: Ticket, number: usize, price: Total) -> bool;

    /// The cheapest state that waits, with its cost, which is now final.
    fn take(&mut self, number_of: impl Fn(Ticket) -> usize) -> Option<(Ticket, Total)>;
}

/// For steps that cost 1.
pub struct BreadthFirst<Ticket> {
    is_reached: Vec<bool>,
    queue: Queue<Ticket>,
}

impl<Ticket> Fringe<Ticket, u32> for BreadthFirst<Ticket> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { is_reached: zeroed(states)?, queue: Queue::new([]) })
    }

    #[inline]
    fn offer(&mut self, ticket: Ticket, number: usize, _: u32) -> bool {
        let is_new = !replace(entry(&mut self.is_reached, number), true);
        self.queue.push_if(is_new, ticket);
        is_new
    }

    #[inline]
    fn take(&mut self, _: impl Fn(Ticket) -> usize) -> Option<(Ticket, u32)> {
        self.queue.pop()
    }
}

/// How a state has been reached: 0 is not at all, and a better way has a higher mark.
type Mark = u8;
const BY_PAID_STEP: Mark = 1;
const BY_FREE_STEP: Mark = 2;
const TAKEN: Mark = 3;

/// For steps that cost 0 or 1.
pub struct FreeAndPaid<Ticket> {
    marks: Vec<Mark>,
    queue: ZeroOne<Ticket>,
}

impl<Ticket: Copy> Fringe<Ticket, u32> for FreeAndPaid<Ticket> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { marks: zeroed(states)?, queue: ZeroOne::new([]) })
    }

    #[inline]
    fn offer(&mut self, ticket: Ticket, number: usize, price: u32) -> bool {
        let is_paid = price > 0;
        let way = if is_paid { BY_PAID_STEP } else { BY_FREE_STEP };
        let mark = entry(&mut self.marks, number);
        let is_better = way > *mark;
        *mark = way.max(*mark);
        self.queue.push_if(is_better, ticket, is_paid);
        is_better
    }

    #[inline]
    fn take(&mut self, number_of: impl Fn(Ticket) -> usize) -> Option<(Ticket, u32)> {
        loop {
            let (ticket, cost) = self.queue.pop()?;
            // A state is in the queue twice if a free step reached it after a paid one.
            if replace(&mut self.marks[number_of(ticket)], TAKEN) != TAKEN {
                return Some((ticket, cost));
            }
        }
    }
}

/// For any costs.
pub struct Dijkstra<C: Measure, Q> {
    least: Values<C::Total>,
    /// It has a state once for each time that its cost fell.
    queue: Q,
    last_cost: C::Total,
}

impl<Ticket: Copy, C: Measure, Q: ByCost<Ticket, C::Total>> Fringe<Ticket, C::Total> for Dijkstra<C, Q> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { least: Values::new(states)?, queue: Q::default(), last_cost: Default::default() })
    }

    #[inline]
    fn offer(&mut self, ticket: Ticket, number: usize, price: C::Total) -> bool {
        let cost = C::join(self.last_cost, price);
        if !self.least.lower(number, cost) {
            return false;
        }
        self.queue.push(ticket, cost);
        true
    }

    #[inline]
    fn take(&mut self, number_of: impl Fn(Ticket) -> usize) -> Option<(Ticket, C::Total)> {
        let least = &self.least;
        let is_current = |ticket, cost| least.get(number_of(ticket)) == Some(cost);
        // So that memory follows the states, and not the steps.
        if self.queue.len() > 2 * least.len() {
            self.queue.retain(is_current);
        }
        loop {
            let (ticket, cost) = self.queue.pop()?;
            if is_current(ticket, cost) {
                self.last_cost = cost;
                return Some((ticket, cost));
            }
        }
    }
}

/// A queue that Dijkstra's method can run on.
pub trait ByCost<T: Copy, Total: Copy>: Default {
    fn push(&mut self, state: T, cost: Total);

    fn pop(&mut self) -> Option<(T, Total)>;

    fn len(&self) -> usize;

    #[cold]
    fn retain(&mut self, is_kept: impl Fn(T, Total) -> bool) {
        let mut all = take(self);
        while let Some((state, cost)) = all.pop() {
            if is_kept(state, cost) {
                self.push(state, cost);
            }
        }
    }
}

impl<T: Copy> ByCost<T, u64> for Buckets<T> {
    #[inline]
    fn push(&mut self, state: T, cost: u64) {
        Buckets::push(self, state, cost);
    }

    #[inline]
    fn pop(&mut self) -> Option<(T, u64)> {
        Buckets::pop(self)
    }

    #[inline]
    fn len(&self) -> usize {
        Buckets::len(self)
    }
}

/// A heap, which a state skips if it costs no more than the last one popped. In a bottleneck, most do.
pub struct Tide<T, Total> {
    level: Total,
    at_level: Vec<T>,
    above: Heap<T, Total>,
}

impl<T, Total: Copy + Default + PartialOrd> Default for Tide<T, Total> {
    fn default() -> Self {
        Self { level: Total::default(), at_level: Vec::new(), above: Heap::new() }
    }
}

impl<T: Copy, Total: Copy + Default + PartialOrd> ByCost<T, Total> for Tide<T, Total> {
    #[inline]
    fn push(&mut self, state: T, cost: Total) {
        if cost <= self.level {
            self.at_level.push(state);
        } else {
            self.above.push(state, cost);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(T, Total)> {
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
