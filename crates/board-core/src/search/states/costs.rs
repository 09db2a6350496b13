//! The cost of every state.

use super::cost::Cost;
use super::space::Space;

/// The least cost of every state, from [`Search::costs`](crate::Search::costs).
pub struct Costs<S: Space, C: Cost> {
    space: S,
    best: Vec<C::Budget>,
}

impl<S: Space, C: Cost> Costs<S, C> {
    pub(super) fn new(space: S, best: Vec<C::Budget>) -> Self {
        Self { space, best }
    }

    /// The least cost of `state`, or `None` if it is unreachable or outside the space. O(1).
    pub fn get(&self, state: S::State) -> Option<C::Total> {
        self.total(self.space.find(&state)?)
    }

    /// Each reachable state with its least cost. For a `Size` they come row by row.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, C::Total)> + '_ {
        (0..self.best.len()).filter_map(|number| self.total(number).map(|total| (self.space.state(number), total)))
    }

    fn total(&self, number: usize) -> Option<C::Total> {
        let left = self.best[number];
        (left != C::Budget::default()).then(|| C::spent(left))
    }
}
