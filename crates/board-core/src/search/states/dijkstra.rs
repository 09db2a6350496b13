//! The fringe for any costs: Dijkstra's method.

use super::by_cost::ByCost;
use super::error::SearchError;
use super::fringe::Fringe;
use super::measure::Measure;
use super::storage::{entry, zeroed};
use std::mem::replace;

/// A number, so that a table of them can start as zeroed memory.
type Mark = u8;
const UNREACHED: Mark = 0;
const WAITING: Mark = 1;
const TAKEN: Mark = 2;

/// The cheapest route to each state so far.
pub(super) struct Records<M: Measure> {
    marks: Vec<Mark>,
    /// It has a meaning only for a state that has been reached.
    least: Vec<M::Total>,
    /// Whether some cost has been cut down to what a total can hold.
    has_saturated: bool,
}

impl<M: Measure> Records<M> {
    pub fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { marks: zeroed(states)?, least: zeroed(states)?, has_saturated: false })
    }

    /// Notes a step at `price` after a route of `total`. If that is the cheapest way to `state` so far, the state now
    /// waits, and this returns its cost.
    #[inline]
    pub fn improve(&mut self, state: u32, total: M::Total, price: M::Total) -> Option<M::Total> {
        let (cost, is_saturated) = M::extend(total, price);
        let (mark, least) = (entry(&mut self.marks, state), entry(&mut self.least, state));
        if *mark != UNREACHED && cost >= *least {
            return None;
        }
        *mark = WAITING;
        *least = cost;
        self.has_saturated |= is_saturated;
        Some(cost)
    }

    /// Pops the first state that is waiting, with its key. The queue has a state once for each time that its cost fell.
    #[inline]
    pub fn take(&mut self, queue: &mut M::Queue) -> Option<(u32, M::Total)> {
        loop {
            let (state, key) = queue.pop()?;
            if replace(&mut self.marks[state as usize], TAKEN) == WAITING {
                return Some((state, key));
            }
        }
    }

    #[inline]
    pub fn least(&self, state: u32) -> M::Total {
        self.least[state as usize]
    }

    pub fn has_overflowed(&self, cost: M::Total) -> bool {
        self.has_saturated && M::is_full(cost)
    }
}

pub struct Dijkstra<M: Measure> {
    records: Records<M>,
    queue: M::Queue,
    /// The cost of the state last taken.
    cost: M::Total,
}

impl<M: Measure> Dijkstra<M> {
    /// Queues each waiting state just once, so that memory follows the states and not the steps.
    #[cold]
    fn drop_repeats(&mut self) {
        self.queue = M::Queue::empty();
        for (state, &mark) in (0..).zip(&self.records.marks) {
            if mark == WAITING {
                self.queue.push(state, self.records.least(state));
            }
        }
    }
}

impl<M: Measure> Fringe<M::Total> for Dijkstra<M> {
    fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { records: Records::new(states)?, queue: M::Queue::empty(), cost: Default::default() })
    }

    #[inline]
    fn offer(&mut self, state: u32, price: M::Total) -> bool {
        let Some(cost) = self.records.improve(state, self.cost, price) else { return false };
        self.queue.push(state, cost);
        true
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        if self.queue.len() > 2 * self.records.marks.len() {
            self.drop_repeats();
        }
        let (state, cost) = self.records.take(&mut self.queue)?;
        self.cost = cost;
        Some(state)
    }

    #[inline]
    fn cost(&self) -> M::Total {
        self.cost
    }

    fn has_overflowed(&self) -> bool {
        self.records.has_overflowed(self.cost)
    }
}
