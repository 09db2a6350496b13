//! The fringes for steps that cost 1, or 0 and 1. They need one byte a state.
//!
//! No route has more steps than there are states, so their costs cannot overflow.

use super::error::SearchError;
use super::fringe::Fringe;
use super::storage::{entry, zeroed};
use crate::queue::fifo::{Queue, ZeroOne};
use std::mem::replace;

pub struct BreadthFirst {
    is_reached: Vec<bool>,
    queue: Queue<u32>,
    cost: u32,
}

impl Fringe<u32> for BreadthFirst {
    fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { is_reached: zeroed(states)?, queue: Queue::new([]), cost: 0 })
    }

    #[inline]
    fn offer(&mut self, state: u32, _: u32) -> bool {
        let was_reached = replace(entry(&mut self.is_reached, state), true);
        self.queue.push_if(!was_reached, state);
        !was_reached
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        let (state, cost) = self.queue.pop()?;
        self.cost = cost;
        Some(state)
    }

    #[inline]
    fn cost(&self) -> u32 {
        self.cost
    }
}

/// A number, so that a table of them can start as zeroed memory.
type Mark = u8;
const UNREACHED: Mark = 0;
const TAKEN: Mark = 3;

/// The states that wait have only two costs, so odd or even tells them apart.
#[inline]
fn waiting_at(cost: u32) -> Mark {
    1 + (cost % 2) as Mark
}

pub struct FreeAndPaid {
    marks: Vec<Mark>,
    queue: ZeroOne<u32>,
    cost: u32,
}

impl Fringe<u32> for FreeAndPaid {
    fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { marks: zeroed(states)?, queue: ZeroOne::new([]), cost: 0 })
    }

    #[inline]
    fn offer(&mut self, state: u32, price: u32) -> bool {
        let is_paid = price > 0;
        let mark = entry(&mut self.marks, state);
        let saves_one = !is_paid & (*mark == waiting_at(self.cost + 1));
        if *mark != UNREACHED && !saves_one {
            return false;
        }
        *mark = waiting_at(self.cost + price);
        self.queue.push(state, is_paid);
        true
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        loop {
            let (state, cost) = self.queue.pop()?;
            // A state is in the queue twice if a free step reached it after a paid one.
            if replace(&mut self.marks[state as usize], TAKEN) != TAKEN {
                self.cost = cost;
                return Some(state);
            }
        }
    }

    #[inline]
    fn cost(&self) -> u32 {
        self.cost
    }
}
