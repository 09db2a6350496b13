//! What is known of each state, and which comes next.

use super::error::SearchError;

/// Hands out numbered states from the cheapest up, each once.
pub trait Frontier {
    /// The cost of a step. The default is 0.
    type Price: Copy + Default;
    /// The cost of a route.
    type Total: Copy + Default + PartialEq;

    fn new(states: usize, asks_for_ties: bool) -> Self;

    /// A step from the state last taken, or a start. Returns whether it is the cheapest way to `state` so far.
    fn offer(&mut self, state: u32, price: Self::Price) -> Result<bool, SearchError>;

    /// Whether a step that has been offered is as cheap as any to `state`.
    fn ties(&self, state: u32, price: Self::Price) -> bool;

    fn take(&mut self) -> Option<u32>;

    /// The cost of the state last taken.
    fn cost(&self) -> Self::Total;
}

/// The entry of `state`. A hashed space numbers its states one by one as it meets them, so that entry may be new.
#[inline]
pub(super) fn entry<T: Default>(table: &mut Vec<T>, state: u32) -> &mut T {
    if state as usize >= table.len() {
        return add_entry(table, state);
    }
    &mut table[state as usize]
}

#[cold]
fn add_entry<T: Default>(table: &mut Vec<T>, state: u32) -> &mut T {
    table.resize_with(state as usize + 1, T::default);
    &mut table[state as usize]
}
