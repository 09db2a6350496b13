//! The states that a search may visit, and their numbers.

use super::error::SearchError;

/// The states that a [`Search`](crate::Search) may visit.
///
/// | Space | A state is | As for |
/// |---|---|---|
/// | a `&`[`Board`](crate::Board) | an open [`Square`](crate::Square) | a maze |
/// | a [`Size`](crate::Size) | any [`Square`](crate::Square) | a map without walls |
/// | `0..n` or `a..=b` | such a whole number | a graph, or a number line |
/// | `false..=true` | a `bool` | a switch |
/// | [`Offset::SIDES`](crate::Offset::SIDES) | one of those offsets | the way that a robot faces |
/// | a tuple of up to six of these, such as `(&maze, 0..64)` | a tuple, such as `(square, keys)` | keys, fuel, time, two pieces |
/// | [`Hashed`](crate::Hashed) | any hashable value | a puzzle |
///
/// A step to a wall of a board, or over its edge, is not taken. Any other step out of the space is an error.
///
/// These are the only spaces. Generic code may name `S::State`.
// The methods are in a private trait, where a glob import cannot make them hide those of a range.
pub trait Space: Numbering {}

impl<S: Numbering> Space for S {}

/// Gives each state a number from 0. Each question numbers them in a clone of its own.
pub trait Numbering: Clone {
    /// One state.
    type State: Clone + PartialEq;
    /// What a ticket holds beside the number, so that no number has to be divided back into a state.
    type Stub: Copy;

    /// Whether its states are numbered in advance.
    const IS_FLAT: bool;

    /// How many states have a number so far.
    fn known(&self) -> u64;

    /// The ticket of a state that was numbered in advance.
    fn ticket(&self, state: &Self::State) -> Option<Ticket<Self::Stub>>;

    /// The ticket of any state of the space, which may be new to it.
    fn admit(&mut self, state: Self::State) -> Result<Ticket<Self::Stub>, SearchError>;

    /// Whether `state` is on a wall of a board, or over its edge.
    fn is_wall(&self, state: &Self::State) -> bool;

    /// The number that `state` has already.
    fn find(&self, state: &Self::State) -> Option<usize>;

    fn state(&self, ticket: Ticket<Self::Stub>) -> Self::State;

    fn numbered(&self, number: usize) -> Self::State;
}

/// What stands for a state in a queue.
#[derive(Clone, Copy)]
pub struct Ticket<Stub> {
    number: u32,
    pub stub: Stub,
}

impl<Stub> Ticket<Stub> {
    pub fn new(number: usize, stub: Stub) -> Self {
        Self { number: number as u32, stub }
    }

    pub fn number(&self) -> usize {
        self.number as usize
    }
}
