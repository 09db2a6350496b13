//! A value for each state.

use super::error::SearchError;
use super::space::Space;
use crate::grid::MOST_BYTES;
use std::hint::black_box;
use std::mem::size_of;

/// A cost or a count for each state that a search reached.
#[derive(Clone, Debug)]
pub struct Table<S, T> {
    pub(crate) space: S,
    pub(crate) values: Values<T>,
}

impl<S: Space, T: Copy + Default> Table<S, T> {
    /// The value of `state`, or `None` if it is unreachable or outside the space. O(1).
    pub fn get(&self, state: S::State) -> Option<T> {
        self.values.get(self.space.find(&state)?)
    }

    /// Each reachable state with its value. Those of a flat space come in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, T)> + '_ {
        self.values.iter().map(move |(number, value)| (self.space.numbered(number), value))
    }
}

/// By the state's number. Two lists take less room than one of options, and can start as zeroed memory.
#[derive(Clone, Debug)]
pub struct Values<T> {
    is_set: Vec<bool>,
    values: Vec<T>,
}

impl<T: Copy + Default> Values<T> {
    pub fn new(states: u64) -> Result<Self, SearchError> {
        Ok(Self { values: zeroed(states)?, is_set: zeroed(states)? })
    }

    pub fn len(&self) -> usize {
        self.is_set.len()
    }

    pub fn make_room(&mut self, number: usize) {
        make_room(&mut self.is_set, number);
        make_room(&mut self.values, number);
    }

    pub fn get(&self, number: usize) -> Option<T> {
        self.is_set.get(number)?.then(|| self.values[number])
    }

    #[inline]
    pub fn set(&mut self, number: usize, value: T) {
        self.make_room(number);
        (self.is_set[number], self.values[number]) = (true, value);
    }

    /// Sets the value if it is the first, or less than the last. It returns whether it did, or `None` without room.
    #[inline]
    pub fn try_lower(&mut self, number: usize, value: T) -> Option<bool>
    where
        T: PartialOrd,
    {
        let (is_set, least) = (self.is_set.get_mut(number)?, self.values.get_mut(number)?);
        if *is_set && *least <= value {
            return Some(false);
        }
        (*is_set, *least) = (true, value);
        Some(true)
    }

    #[inline]
    pub fn lower(&mut self, number: usize, value: T) -> bool
    where
        T: PartialOrd,
    {
        self.make_room(number);
        self.try_lower(number, value) == Some(true)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, T)> + '_ {
        let entries = self.is_set.iter().zip(&self.values).enumerate();
        entries.filter(|&(_, (&is_set, _))| is_set).map(|(number, (_, &value))| (number, value))
    }
}

/// For each state, the one before it on its route. A start has none.
pub(super) type Trail = Values<u32>;

impl Trail {
    /// The states from a start to the one with this number.
    pub(super) fn route_to<S: Space>(&self, space: &S, mut number: usize) -> Vec<S::State> {
        let mut route = vec![space.numbered(number)];
        while let Some(before) = self.get(number) {
            number = before as usize;
            route.push(space.numbered(number));
        }
        route.reverse();
        route
    }
}

/// A list of zeros. The system gives it real memory only where it is touched.
pub(super) fn zeroed<T: Clone + Default>(states: u64) -> Result<Vec<T>, SearchError> {
    const SURELY_GRANTED: u64 = 1 << 25;
    let bytes = states.saturating_mul(size_of::<T>() as u64);
    if bytes > MOST_BYTES {
        return Err(SearchError::too_large());
    }
    // `vec!` aborts if it is refused, and safe Rust has no other way to zeroed memory. So ask first.
    if bytes > SURELY_GRANTED && black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes as usize).is_err() {
        return Err(SearchError::too_large());
    }
    Ok(vec![T::default(); states as usize])
}

#[inline]
pub(super) fn make_room<T: Clone + Default>(list: &mut Vec<T>, number: usize) {
    if number >= list.len() {
        lengthen(list, number);
    }
}

#[cold]
fn lengthen<T: Clone + Default>(list: &mut Vec<T>, number: usize) {
    const AT_A_TIME: usize = 256;
    list.resize(number + AT_A_TIME, T::default());
}
