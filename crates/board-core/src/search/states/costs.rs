//! The cost of every state.

use super::cost::Cost;
use super::space::{Numbering, Space};

/// The least cost of every state, from [`Search::costs`](crate::Search::costs).
pub struct Costs<S: Space, C: Cost> {
    numbering: S::Numbering,
    best: Vec<C::Budget>,
}

impl<S: Space, C: Cost> Costs<S, C> {
    pub(super) fn new(numbering: S::Numbering, best: Vec<C::Budget>) -> Self {
        Self { numbering, best }
    }

    /// The least cost of `state`, or `None` if it is unreachable or outside the space. O(1).
    pub fn get(&self, state: S::State) -> Option<C::Total> {
        self.total(self.numbering.find(&state)?)
    }

    /// Each reachable state with its least cost. For a `Size` they come row by row.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, C::Total)> + '_ {
        (0..self.best.len() as u32)
            .filter_map(|number| self.total(number).map(|total| (self.numbering.state(number), total)))
    }

    fn total(&self, number: u32) -> Option<C::Total> {
        let left = self.best[number as usize];
        (left != C::Budget::default()).then(|| C::spent(left))
    }
}
