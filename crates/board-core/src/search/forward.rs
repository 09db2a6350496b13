//! Questions about states whose steps only go forward. They are settled in order, with no queue.
//!
//! The space is any [`Space`](crate::Space) but a hashed one. Forward means to a greater number, to a later square in
//! reading order, or to a greater tuple. Any other step is an error.
//!
//! It suits a tour of marks, where the first part of a state is the set of marks visited, and routes across a grid.

use super::cost::{exact, Measure, Unit};
use super::count::{table_of_counts, Counting};
use super::error::SearchError;
use super::flat::Flat;
use super::next::Next;
use super::sweep::{sweep, Least, Sweep};
use super::table::Table;
use crate::tiles::shape::each_bit;

/// The least cost from one of `starts` to every state, as for [`Search::costs`](crate::Search::costs).
///
/// ```
/// # use board_core::forward;
/// // A frog jumps one or two stones on, and pays the change of height.
/// let heights = [10u32, 30, 40, 20];
/// let costs = forward::costs(0..4, [0], |at, next| {
///     for to in at + 1..4.min(at + 3) {
///         next.pay(to, heights[at].abs_diff(heights[to]));
///     }
/// })?;
/// assert_eq!(costs.get(3), Some(30));
/// # Ok::<(), board_core::SearchError>(())
/// ```
pub fn costs<S: Flat, C: Measure>(
    space: S,
    starts: impl IntoIterator<Item = S::Point>,
    steps: impl FnMut(S::Point, &mut Next<S, C, Sweep<Least, C::Total>>),
) -> Result<Table<S, C::Total>, SearchError> {
    let table = sweep(space, starts, Least, Default::default(), steps)?;
    for (_, cost) in table.values.iter() {
        exact::<C>(cost)?;
    }
    Ok(table)
}

/// The places of the bits of `set`, from the lowest. A loop over these is quicker than a test of each bit.
///
/// ```
/// assert!(board_core::forward::members(0b1101).eq([0, 2, 3]));
/// ```
#[inline]
pub fn members(set: usize) -> impl Iterator<Item = usize> {
    each_bit(set as u64).map(|bit| bit as usize)
}

/// The number of routes from `starts` to every state, whatever their length. One past 64 bits is an error.
pub fn routes<S: Flat>(
    space: S,
    starts: impl IntoIterator<Item = S::Point>,
    steps: impl FnMut(S::Point, &mut Next<S, Unit, Sweep<Counting, u64>>),
) -> Result<Table<S, u64>, SearchError> {
    let table = sweep(space, starts, Counting::EXACTLY, 1, steps)?;
    table_of_counts(table.space, table.values)
}

/// As [`routes`], modulo `modulus`.
pub fn routes_modulo<S: Flat>(
    space: S,
    starts: impl IntoIterator<Item = S::Point>,
    modulus: u64,
    steps: impl FnMut(S::Point, &mut Next<S, Unit, Sweep<Counting, u64>>),
) -> Result<Table<S, u64>, SearchError> {
    let counting = Counting::modulo(modulus)?;
    sweep(space, starts, counting, counting.one(), steps)
}
