//! Tables by state, which give an error where the system refuses their memory.

use super::error::SearchError;
use std::hint::black_box;

/// A table of zeros. The system gives it real memory only where it is touched.
pub(super) fn zeroed<T: Clone + Default>(states: usize) -> Result<Vec<T>, SearchError> {
    const LARGE: usize = 1 << 22;
    if states >= LARGE {
        // `vec!` aborts if it is refused, and safe Rust has no other way to zeroed memory. So ask first.
        let mut trial = Vec::<T>::new();
        trial.try_reserve_exact(states).or(Err(SearchError::OutOfMemory))?;
        black_box(&trial);
    }
    Ok(vec![T::default(); states])
}

#[inline]
pub(super) fn try_push<T>(list: &mut Vec<T>, value: T) -> Result<(), SearchError> {
    list.try_reserve(1).or(Err(SearchError::OutOfMemory))?;
    list.push(value);
    Ok(())
}

/// The entry of `state`. A hashed space numbers its states one by one as it meets them, so that entry may be new.
#[inline]
pub(super) fn entry<T: Default>(table: &mut Vec<T>, state: u32) -> &mut T {
    if state as usize >= table.len() {
        return add_entries(table, state);
    }
    &mut table[state as usize]
}

#[cold]
fn add_entries<T: Default>(table: &mut Vec<T>, state: u32) -> &mut T {
    const AT_A_TIME: usize = 64;
    table.resize_with(state as usize + AT_A_TIME, T::default);
    &mut table[state as usize]
}
