//! The states that a search has reached, and the order in which it takes them.

use super::cost::{Largest, Measure, Unit};
use super::error::SearchError;
use super::flat::Whole;
use super::space::Ticket;
use super::table::{make_room, zeroed, Values};
use crate::queue::buckets::Buckets;
use crate::queue::fifo::{Queue, ZeroOne};
use crate::queue::heap::Heap;
use std::mem::take;

/// A cost, with the quickest fringe for it.
pub trait Queued: Measure {
    type Fringe<Stub: Copy>: Fringe<Stub, Self::Total>;
}

impl Queued for Unit {
    type Fringe<Stub: Copy> = BreadthFirst<Stub>;
}

impl Queued for bool {
    type Fringe<Stub: Copy> = FreeAndPaid<Stub>;
}

impl<T: Whole> Queued for T {
    type Fringe<Stub: Copy> = Dijkstra<Self, Buckets<Ticket<Stub>>>;
}

impl Queued for f64 {
    type Fringe<Stub: Copy> = Dijkstra<Self, Tide<Ticket<Stub>, f64>>;
}

impl<A: Whole, B: Whole> Queued for (A, B) {
    type Fringe<Stub: Copy> = Dijkstra<Self, Tide<Ticket<Stub>, (u64, u64)>>;
}

impl<T: Copy + Default + PartialOrd> Queued for Largest<T> {
    type Fringe<Stub: Copy> = Dijkstra<Self, Tide<Ticket<Stub>, T>>;
}

pub trait Fringe<Stub, Total: Copy>: Sized {
    fn new(states: u64) -> Result<Self, SearchError>;

    /// A hashed space numbers its states as it meets them.
    fn make_room(&mut self, number: usize);

    /// Notes a step from the state last taken, or to a start, and returns whether it is the best way to that state yet.
    /// It is `None` if there is no room for the state.
    fn improve(&mut self, number: usize, price: Total) -> Option<bool>;

    /// Queues a state that a step has improved.
    fn push(&mut self, ticket: Ticket<Stub>, price: Total);

    /// The cheapest state that waits, with its cost, which is now final.
    fn take(&mut self) -> Option<(Ticket<Stub>, Total)>;

    /// Takes a step to any state, and returns whether it is the best way there yet.
    #[inline]
    fn offer(&mut self, ticket: Ticket<Stub>, price: Total) -> bool {
        self.make_room(ticket.number());
        let is_better = self.improve(ticket.number(), price) == Some(true);
        if is_better {
            self.push(ticket, price);
        }
        is_better
    }
}

/// How a state has been reached: 0 is not at all, and a better way has a higher mark.
type Mark = u8;
const BY_PAID_STEP: Mark = 1;
const BY_FREE_STEP: Mark = 2;
const TAKEN: Mark = 3;

/// Returns whether the mark was lower.
fn raise(mark: &mut Mark, to: Mark) -> bool {
    if *mark >= to {
        return false;
    }
    *mark = to;
    true
}

/// For steps that cost 1.
pub struct BreadthFirst<Stub> {
    marks: Vec<Mark>,
    queue: Queue<Ticket<Stub>>,
}

impl<Stub> Fringe<Stub, u32> for BreadthFirst<Stub> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { marks: zeroed(states)?, queue: Queue::new([]) })
    }

    fn make_room(&mut self, number: usize) {
        make_room(&mut self.marks, number);
    }

    #[inline]
    fn improve(&mut self, number: usize, _: u32) -> Option<bool> {
        Some(raise(self.marks.get_mut(number)?, BY_PAID_STEP))
    }

    #[inline]
    fn push(&mut self, ticket: Ticket<Stub>, _: u32) {
        self.queue.push(ticket);
    }

    #[inline]
    fn take(&mut self) -> Option<(Ticket<Stub>, u32)> {
        self.queue.pop()
    }
}

/// For steps that cost 0 or 1.
pub struct FreeAndPaid<Stub> {
    marks: Vec<Mark>,
    queue: ZeroOne<Ticket<Stub>>,
}

impl<Stub> Fringe<Stub, u32> for FreeAndPaid<Stub> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { marks: zeroed(states)?, queue: ZeroOne::new([]) })
    }

    fn make_room(&mut self, number: usize) {
        make_room(&mut self.marks, number);
    }

    #[inline]
    fn improve(&mut self, number: usize, price: u32) -> Option<bool> {
        Some(raise(self.marks.get_mut(number)?, if price > 0 { BY_PAID_STEP } else { BY_FREE_STEP }))
    }

    #[inline]
    fn push(&mut self, ticket: Ticket<Stub>, price: u32) {
        self.queue.push(ticket, price > 0);
    }

    #[inline]
    fn take(&mut self) -> Option<(Ticket<Stub>, u32)> {
        loop {
            let (ticket, cost) = self.queue.pop()?;
            // A state is in the queue twice if a free step reached it after a paid one.
            if raise(&mut self.marks[ticket.number()], TAKEN) {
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

impl<Stub: Copy, C: Measure, Q: ByCost<Ticket<Stub>, C::Total>> Fringe<Stub, C::Total> for Dijkstra<C, Q> {
    fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { least: Values::new(states)?, queue: Q::default(), last_cost: Default::default() })
    }

    fn make_room(&mut self, number: usize) {
        self.least.make_room(number);
    }

    #[inline]
    fn improve(&mut self, number: usize, price: C::Total) -> Option<bool> {
        self.least.try_lower(number, C::join(self.last_cost, price))
    }

    #[inline]
    fn push(&mut self, ticket: Ticket<Stub>, price: C::Total) {
        self.queue.push(ticket, C::join(self.last_cost, price));
    }

    #[inline]
    fn take(&mut self) -> Option<(Ticket<Stub>, C::Total)> {
        let least = &self.least;
        let is_current = |ticket: Ticket<Stub>, cost| least.get(ticket.number()) == Some(cost);
        // So that memory follows the states, and not the steps.
        if 2 * self.queue.len() > 3 * least.len() {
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

    fn len(&self) -> usize {
        self.at_level.len() + self.above.len()
    }
}
