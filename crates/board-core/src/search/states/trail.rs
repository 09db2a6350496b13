//! The step by which each state is reached most cheaply.

use super::error::SearchError;
use super::storage::{entry, zeroed};
use std::iter::successors;

/// Where a start is reached from. No state has this number.
pub(super) const NOWHERE: u32 = u32::MAX;

pub(super) struct Trail {
    /// For each state that has been reached, the one before it.
    before: Vec<u32>,
}

impl Trail {
    pub fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { before: zeroed(states)? })
    }

    /// How many states it has room for.
    pub fn states(&self) -> usize {
        self.before.len()
    }

    #[inline]
    pub fn set(&mut self, state: u32, from: u32) {
        *entry(&mut self.before, state) = from;
    }

    pub fn before(&self, state: u32) -> u32 {
        self.before[state as usize]
    }

    /// `state`, the state before it, and so on to a start.
    pub fn back_from(&self, state: u32) -> impl Iterator<Item = u32> + '_ {
        successors(Some(state), move |&state| Some(self.before(state)).filter(|&before| before != NOWHERE))
    }
}
