//! The space of any hashable states, numbered as they are met.

use super::error::SearchError;
use super::hasher::WordHasher;
use super::space::{Numbering, States, MOST_STATES};
use super::storage::{try_push, zeroed};
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::mem::{replace, size_of};

/// The [`Space`](crate::Space) of all values of `T`, for states that are not a few small numbers.
///
/// It is several times slower than flat storage. It keeps each state that it meets, and 16 to 32 bytes beside it. An
/// array is a quicker state than a `Vec`, a `String` or a `Grid`, which allocate at every step.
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
    limits: Limits,
    state: PhantomData<T>,
}

#[derive(Clone, Copy, Debug)]
struct Limits {
    states: usize,
    bytes: usize,
}

impl<T> Hashed<T> {
    /// A space that refuses to meet more than 3,000,000 states, or more than 1 GiB of them.
    ///
    /// A state weighs its own size or the bytes that it hashes, whichever is more. Spare capacity, fields that are not
    /// hashed and the search's own tables are not counted. States of 16 bytes take about 150 MB in all.
    pub fn new() -> Self {
        Self { limits: Limits { states: 3_000_000, bytes: 1 << 30 }, state: PhantomData }
    }

    /// A space that refuses to meet more than `most` states, or 10^8 if that is less. It does not weigh them.
    pub fn up_to(most: usize) -> Self {
        Self { limits: Limits { states: most.min(MOST_STATES), bytes: usize::MAX }, state: PhantomData }
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone + Eq + Hash> States for Hashed<T> {
    type State = T;
    type Numbering = Met<T>;

    fn numbering(&self) -> Met<T> {
        // With a seed that changes, no input can be made to collide. Answers do not depend on it.
        let seed = RandomState::new().build_hasher().finish();
        Met { states: Vec::new(), slots: vec![Slot::default(); 256], seed, bytes: 0, limits: self.limits }
    }
}

/// The low half of a state's hash, and one more than its number. A pair of zeros is an empty slot.
type Slot = (u32, u32);

/// The states met so far. Unlike a `HashMap` beside a list, it holds each only once.
pub struct Met<T> {
    states: Vec<T>,
    /// A power of two, at most half full. A state is in the first slot that was empty, from the one its hash picks.
    slots: Vec<Slot>,
    seed: u64,
    bytes: usize,
    limits: Limits,
}

impl<T: Eq + Hash> Met<T> {
    /// The low half of a state's hash, and its weight in bytes.
    #[inline]
    fn hash_and_weigh(&self, state: &T) -> (u32, usize) {
        let mut hasher = WordHasher::new(self.seed);
        state.hash(&mut hasher);
        (hasher.finish() as u32, hasher.bytes.max(size_of::<T>()))
    }

    /// The first number under `hash` that `is_sought`, or else the empty slot in which it belongs.
    #[inline]
    fn probe(&self, hash: u32, is_sought: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        loop {
            let (stored_hash, one_more) = self.slots[place];
            let number = one_more.checked_sub(1).ok_or(place)?;
            if stored_hash == hash && is_sought(number) {
                return Ok(number);
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn double_slots(&mut self) -> Result<(), SearchError> {
        let doubled = zeroed(2 * self.slots.len())?;
        let old = replace(&mut self.slots, doubled);
        for slot in old.into_iter().filter(|&slot| slot != Slot::default()) {
            if let Err(empty) = self.probe(slot.0, |_| false) {
                self.slots[empty] = slot;
            }
        }
        Ok(())
    }
}

impl<T: Clone + Eq + Hash> Numbering for Met<T> {
    type State = T;

    fn known_states(&self) -> u64 {
        0
    }

    #[inline]
    fn number(&mut self, state: T) -> Result<u32, SearchError> {
        if 2 * self.states.len() >= self.slots.len() {
            self.double_slots()?;
        }
        let (hash, bytes) = self.hash_and_weigh(&state);
        let empty = match self.probe(hash, |number| self.states[number as usize] == state) {
            Ok(number) => return Ok(number),
            Err(empty) => empty,
        };
        let number = self.states.len();
        self.bytes = self.bytes.saturating_add(bytes);
        if number == self.limits.states || self.bytes > self.limits.bytes {
            return Err(SearchError::TooManyStates(number));
        }
        try_push(&mut self.states, state)?;
        self.slots[empty] = (hash, number as u32 + 1);
        Ok(number as u32)
    }

    #[inline]
    fn find(&self, state: &T) -> Option<u32> {
        let (hash, _) = self.hash_and_weigh(state);
        self.probe(hash, |number| self.states[number as usize] == *state).ok()
    }

    #[inline]
    fn state(&self, number: u32) -> T {
        self.states[number as usize].clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_weighs_its_contents_wherever_they_are_kept() {
        fn states_in_ten_kilobytes<T: Clone + Eq + Hash>(state: impl Fn(u8) -> T) -> Option<SearchError> {
            let space = Hashed { limits: Limits { states: 200, bytes: 10_500 }, state: PhantomData };
            let mut met = space.numbering();
            (0..=u8::MAX).find_map(|byte| met.number(state(byte)).err())
        }
        assert_eq!(states_in_ten_kilobytes(|byte| [byte; 1000]), Some(SearchError::TooManyStates(10)));
        assert_eq!(states_in_ten_kilobytes(|byte| vec![byte; 1000]), Some(SearchError::TooManyStates(10)));
        assert_eq!(states_in_ten_kilobytes(|byte| byte), Some(SearchError::TooManyStates(200)));
    }
}
