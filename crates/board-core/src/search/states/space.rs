//! The states that a search may visit.

use super::error::SearchError;

/// The most states in a space that is stored flat.
pub(super) const MOST_STATES: usize = 100_000_000;

/// The states that a [`Search`](crate::Search) may visit.
///
/// | Space | A state is | As for |
/// |---|---|---|
/// | a [`Size`](crate::Size) | a [`Square`](crate::Square) | a map with costs or teleports |
/// | `0..n` or `a..=b` | such a whole number | a graph, or a number line |
/// | `false..=true` | a `bool` | a switch |
/// | a tuple of up to six of these, such as `(size, 0..1 << keys)` | a tuple, such as `(square, mask)` | keys, fuel, time, facing, floors, two pieces |
/// | [`Hashed`](crate::Hashed) | any hashable value | a puzzle |
///
/// All but the last are stored flat, and may have up to 10^8 states. These are the only spaces: the trait is sealed.
/// Generic code may name `S::State`, and nothing else of it is stable.
pub trait Space: States {}

impl<S: States> Space for S {}

pub trait States {
    /// One state.
    type State;
    #[doc(hidden)]
    type Numbering: Numbering<State = Self::State>;

    #[doc(hidden)]
    fn numbering(&self) -> Self::Numbering;
}

/// Gives each state a number from 0.
pub trait Numbering {
    type State;

    /// How many numbers are given out in advance.
    fn known_states(&self) -> u64;

    fn number(&mut self, state: Self::State) -> Result<u32, SearchError>;

    /// The number that `state` has already.
    fn find(&self, state: &Self::State) -> Option<u32>;

    fn state(&self, number: u32) -> Self::State;
}
