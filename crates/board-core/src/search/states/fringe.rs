//! What is known of each state, and which comes next.

use super::error::SearchError;

/// Hands out numbered states from the cheapest up, each once. `T` is the cost of a step or of a route.
pub trait Fringe<T>: Sized {
    fn new(states: usize) -> Result<Self, SearchError>;

    /// A step from the state last taken, or a start. Returns whether it is the cheapest way to `state` so far.
    fn offer(&mut self, state: u32, price: T) -> bool;

    fn take(&mut self) -> Option<u32>;

    /// The cost of the state last taken.
    fn cost(&self) -> T;

    /// Whether the true cost of that state is more than a `T` can hold.
    fn has_overflowed(&self) -> bool {
        false
    }
}
