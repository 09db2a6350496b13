//! The cost of every state.

use super::cost::Cost;
use super::error::SearchError;
use super::space::{Numbering, Space};
use super::storage::{entry, zeroed};
use std::fmt::{self, Debug};

/// The least cost of every state, from [`Search::costs`](crate::Search::costs).
pub struct Costs<S: Space, C: Cost> {
    numbering: S::Numbering,
    totals: Totals<C::Total>,
}

impl<S: Space, C: Cost> Costs<S, C> {
    pub(super) fn new(numbering: S::Numbering, totals: Totals<C::Total>) -> Self {
        Self { numbering, totals }
    }

    /// The least cost of `state`, or `None` if it is unreachable or outside the space. O(1).
    pub fn get(&self, state: S::State) -> Option<C::Total> {
        self.totals.get(self.numbering.find(&state)?)
    }

    /// Each reachable state with its least cost. For a `Size` they come row by row.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, C::Total)> + '_ {
        let numbers = 0..self.totals.totals.len() as u32;
        numbers.filter_map(move |number| self.totals.get(number).map(|total| (self.numbering.state(number), total)))
    }
}

impl<S: Space, C: Cost> Debug for Costs<S, C>
where
    S::State: Debug,
    C::Total: Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// By state. Two lists take less room than one of options, and can start as zeroed memory.
pub(super) struct Totals<T> {
    is_reached: Vec<bool>,
    totals: Vec<T>,
}

impl<T: Copy + Default> Totals<T> {
    pub fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { is_reached: zeroed(states)?, totals: zeroed(states)? })
    }

    pub fn set(&mut self, state: u32, total: T) {
        *entry(&mut self.is_reached, state) = true;
        *entry(&mut self.totals, state) = total;
    }

    fn get(&self, state: u32) -> Option<T> {
        self.is_reached.get(state as usize)?.then(|| self.totals[state as usize])
    }
}
