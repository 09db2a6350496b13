//! The space of any hashable states, numbered as they are met.

mod hasher;
#[cfg(test)]
mod tests;
mod weight;

use super::error::SearchError;
use super::space::{Numbering, Ticket};
use super::table::zeroed;
use crate::grid::MOST_BYTES;
use hasher::WordHasher;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::replace;
use weight::weigh;

/// The [`Space`](crate::Space) of all values of `T`, for states that are not a few small numbers.
///
/// It is several times slower than a flat space. It keeps each state that it meets, and 16 to 32 bytes beside it. An
/// array is a quicker state than a `Vec`, a `String` or a `Grid`, which allocate at every step.
#[derive(Clone, Debug)]
pub struct Hashed<T> {
    /// Unlike a `HashMap` beside a list, this holds each state only once.
    states: Vec<T>,
    /// A power of two, at most half full. A state is in the first slot that was empty, from the one its hash picks.
    slots: Vec<Slot>,
    seed: u64,
    most_states: usize,
    bytes_left: u64,
}

/// The low half of a state's hash, and one more than its number. A pair of zeros is an empty slot.
type Slot = (u32, u32);

impl<T> Hashed<T> {
    /// A space that refuses to hold over 1 GiB, as near as it can tell from what the states hash.
    pub fn new() -> Self {
        // With a seed that changes, no input can be made to collide. Answers do not depend on it.
        let seed = RandomState::new().build_hasher().finish();
        Self { states: Vec::new(), slots: vec![(0, 0); 256], seed, most_states: usize::MAX, bytes_left: MOST_BYTES }
    }

    /// A space that refuses to hold over `most` states, whatever they weigh.
    pub fn up_to(most: usize) -> Self {
        Self { most_states: most, bytes_left: u64::MAX, ..Self::new() }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Eq + Hash> Hashed<T> {
    fn hash(&self, state: &T) -> u32 {
        let mut hasher = WordHasher(self.seed);
        state.hash(&mut hasher);
        hasher.finish() as u32
    }

    /// The first number under `hash` that `is_sought`, or else the empty slot in which it belongs.
    #[inline]
    fn probe(&self, hash: u32, is_sought: impl Fn(usize) -> bool) -> Result<u32, usize> {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        loop {
            let (stored_hash, one_more) = self.slots[place];
            let number = one_more.checked_sub(1).ok_or(place)?;
            if stored_hash == hash && is_sought(number as usize) {
                return Ok(number);
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn double_slots(&mut self) -> Result<(), SearchError> {
        let doubled = zeroed(2 * self.slots.len() as u64)?;
        let old = replace(&mut self.slots, doubled);
        for slot in old.into_iter().filter(|&slot| slot != (0, 0)) {
            if let Err(empty) = self.probe(slot.0, |_| false) {
                self.slots[empty] = slot;
            }
        }
        Ok(())
    }
}

impl<T: Clone + Eq + Hash> Numbering for Hashed<T> {
    type State = T;
    type Stub = ();

    const IS_FLAT: bool = false;

    fn known(&self) -> u64 {
        self.states.len() as u64
    }

    fn ticket(&self, _: &T) -> Option<Ticket<()>> {
        None
    }

    fn is_wall(&self, _: &T) -> bool {
        false
    }

    #[inline(never)]
    fn admit(&mut self, state: T) -> Result<Ticket<()>, SearchError> {
        if 2 * self.states.len() >= self.slots.len() {
            self.double_slots()?;
        }
        let hash = self.hash(&state);
        let empty = match self.probe(hash, |number| self.states[number] == state) {
            Ok(number) => return Ok(Ticket::new(number as usize, ())),
            Err(empty) => empty,
        };
        let (number, bytes) = (self.states.len(), weigh(&state));
        if number == self.most_states || bytes > self.bytes_left || self.states.try_reserve(1).is_err() {
            return Err(SearchError::too_large());
        }
        self.bytes_left -= bytes;
        self.states.push(state);
        self.slots[empty] = (hash, number as u32 + 1);
        Ok(Ticket::new(number, ()))
    }

    fn find(&self, state: &T) -> Option<usize> {
        let number = self.probe(self.hash(state), |number| self.states[number] == *state).ok()?;
        Some(number as usize)
    }

    fn state(&self, ticket: Ticket<()>) -> T {
        self.numbered(ticket.number())
    }

    fn numbered(&self, number: usize) -> T {
        self.states[number].clone()
    }
}
