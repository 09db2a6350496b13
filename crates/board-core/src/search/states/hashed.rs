//! The space of any hashable states, numbered as they are met.

use super::error::SearchError;
use super::space::{Numbering, States, MOST_STATES};
use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

/// The [`Space`](crate::Space) of all values of `T`, for states that are not a few small numbers.
///
/// It is several times slower than flat storage, and keeps two copies of each state that it meets.
///
/// ```
/// # use board_core::{Hashed, Search};
/// // Sort a word by swapping neighbours.
/// let mut swaps = Search::new(Hashed::new(), |word: Vec<u8>, next| {
///     for place in 1..word.len() {
///         let mut swapped = word.clone();
///         swapped.swap(place - 1, place);
///         next.step(swapped);
///     }
/// });
/// assert_eq!(swaps.cost([b"dcba".to_vec()], |word| word == b"abcd")?, Some(6));
/// # Ok::<(), board_core::SearchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    numbers: HashMap<T, u32>,
    states: Vec<T>,
    most: usize,
}

impl<T> Hashed<T> {
    /// A space that refuses to meet more than 3,000,000 states. States of 16 bytes then take about 200 MB.
    pub fn new() -> Self {
        Self::up_to(3_000_000)
    }

    /// A space that refuses to meet more than `most` states, or 10^8 if that is less.
    pub fn up_to(most: usize) -> Self {
        Self { numbers: HashMap::new(), states: Vec::new(), most: most.min(MOST_STATES) }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone + Eq + Hash> States for Hashed<T> {
    type State = T;
    type Numbering = Self;

    fn numbering(&self) -> Self {
        Self::up_to(self.most)
    }
}

impl<T: Clone + Eq + Hash> Numbering for Hashed<T> {
    type State = T;

    fn known_states(&self) -> u64 {
        self.states.len() as u64
    }

    fn number(&mut self, state: T) -> Result<u32, SearchError> {
        let unmet = match self.numbers.entry(state) {
            Entry::Occupied(met) => return Ok(*met.get()),
            Entry::Vacant(unmet) => unmet,
        };
        let number = self.states.len();
        if number == self.most {
            return Err(SearchError::TooManyStates(self.most));
        }
        self.states.push(unmet.key().clone());
        unmet.insert(number as u32);
        Ok(number as u32)
    }

    fn find(&self, state: &T) -> Option<u32> {
        self.numbers.get(state).copied()
    }

    fn state(&self, number: u32) -> T {
        self.states[number as usize].clone()
    }
}
