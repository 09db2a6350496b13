//! Where a search hears of each step.

use super::cost::{Cost, Unit};
use super::progress::Progress;
use super::space::Space;
use std::fmt::{self, Debug};
use std::ops::{Deref, DerefMut};

/// Takes the steps from one state, for a [`Search`](crate::Search).
///
/// The first call in the function's text settles the search's type of [`Cost`]. After a [`pay`](Self::pay) of a number
/// or a `bool`, `step(to)` pays 1. Where a plain step comes before any that is paid, write it as `pay(to, 1)`.
///
/// ```
/// # use board_core::Search;
/// let mut hops = Search::new(0..20, |at, next| {
///     next.pay(at + 5, 3);
///     next.step(at + 1);
/// });
/// assert_eq!(hops.cost([0], |at| at == 7)?, Some(5));
/// # Ok::<(), board_core::SearchError>(())
/// ```
pub struct Next<S: Space, C: Cost>(pub(super) Progress<S, C>);

impl<S: Space> Next<S, Unit> {
    /// A step to `state` that counts 1.
    #[inline]
    pub fn step(&mut self, state: S::State) {
        self.0.take_step(state, Unit);
    }
}

impl<S: Space, C: Cost> Next<S, C> {
    /// A step to `state` at this cost.
    #[inline]
    pub fn pay(&mut self, state: S::State, cost: C) {
        self.0.take_step(state, cost);
    }
}

// A second `step` on `Next` itself would make the first ambiguous while the cost is still unknown. Behind `Deref`, it
// is found only once the cost is known not to be `Unit`.
impl<S: Space, C: Cost + From<bool>> Progress<S, C> {
    /// A step to `state` that costs 1, among others that are paid.
    #[inline]
    pub fn step(&mut self, state: S::State) {
        self.take_step(state, C::from(true));
    }
}

#[doc(hidden)]
impl<S: Space, C: Cost> Deref for Next<S, C> {
    type Target = Progress<S, C>;

    #[inline]
    fn deref(&self) -> &Progress<S, C> {
        &self.0
    }
}

#[doc(hidden)]
impl<S: Space, C: Cost> DerefMut for Next<S, C> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Progress<S, C> {
        &mut self.0
    }
}

impl<S: Space, C: Cost> Debug for Next<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Next").finish_non_exhaustive()
    }
}
