//! Where a search hears of each step.

use super::cost::{Cost, Measure, Unit};
use super::error::SearchError;
use super::fringe::{Fringe, Queued};
use super::space::Space;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// Takes the steps from one state, for a [`Search`](crate::Search) or a [`forward`](crate::forward) question.
///
/// The first call in the function's text settles the type of [`Cost`]. After a [`pay`](Self::pay) of a number or a
/// `bool`, `step(to)` pays 1. Before one, write it as `pay(to, 1)`; the compiler says so if you forget.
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
pub struct Next<S: Space, C: Measure = Unit, R = Frontier<S, C>>(pub(super) Stepper<S, C, R>);

/// What a question does with each step.
pub trait Receiver<S: Space, C: Measure> {
    fn receive(&mut self, space: &mut S, state: S::State, price: C::Total) -> Result<(), SearchError>;
}

/// The receiver of a [`Search`](crate::Search).
pub struct Frontier<S: Space, C: Queued> {
    pub(super) fringe: C::Fringe<S::Ticket>,
    /// While there is a list, steps go to it and not to the fringe. It serves the questions that look at each one.
    pub(super) listed: Option<Vec<(S::State, C::Total)>>,
}

impl<S: Space, C: Queued> Receiver<S, C> for Frontier<S, C> {
    #[inline]
    fn receive(&mut self, space: &mut S, state: S::State, price: C::Total) -> Result<(), SearchError> {
        if let Some(listed) = &mut self.listed {
            listed.push((state, price));
            return Ok(());
        }
        let ticket = space.admit(state)?;
        self.fringe.offer(ticket, space.number(ticket), price);
        Ok(())
    }
}

impl<S: Space, R: Receiver<S, Unit>> Next<S, Unit, R> {
    /// A step to `state` that counts 1.
    #[inline]
    pub fn step(&mut self, state: S::State) {
        self.0.take(state, Unit);
    }

    /// A [`step`](Self::step) to each of `states`.
    #[inline]
    pub fn steps(&mut self, states: impl IntoIterator<Item = S::State>) {
        states.into_iter().for_each(|state| self.step(state));
    }
}

impl<S: Space, C: Cost, R: Receiver<S, C>> Next<S, C, R> {
    /// A step to `state` at this cost.
    #[inline]
    pub fn pay(&mut self, state: S::State, cost: C) {
        self.0.take(state, cost);
    }
}

/// All that is in a [`Next`].
///
/// A second `step` or `pay` on `Next` itself would be ambiguous while the cost is unknown. Here, behind `Deref`, the
/// compiler finds it only once an earlier call has settled the cost.
pub struct Stepper<S, C, R> {
    pub(super) space: S,
    pub(super) receiver: R,
    /// The user's function cannot pass an error on, so it waits here.
    failure: Option<SearchError>,
    cost: PhantomData<C>,
}

impl<S: Space, C: Cost + From<bool>, R: Receiver<S, C>> Stepper<S, C, R> {
    #[inline]
    pub fn step(&mut self, state: S::State) {
        self.take(state, C::from(true));
    }

    #[inline]
    pub fn steps(&mut self, states: impl IntoIterator<Item = S::State>) {
        states.into_iter().for_each(|state| self.step(state));
    }
}

/// It has no value, so a `pay` after a `step` cannot compile. Its name and the note tell the user what to write.
pub enum WriteEachStepAboveAsPayOne {}

impl<S: Space, R> Stepper<S, Unit, R> {
    #[deprecated = "a `step` above made every step count 1: write it as `next.pay(to, 1)`, or put a `pay` first"]
    pub fn pay(&mut self, _: S::State, _: WriteEachStepAboveAsPayOne) {}
}

impl<S: Space, C: Measure, R: Receiver<S, C>> Next<S, C, R> {
    pub(super) fn new(space: S, receiver: R) -> Self {
        Self(Stepper { space, receiver, failure: None, cost: PhantomData })
    }
}

impl<S: Space, C: Measure, R: Receiver<S, C>> Stepper<S, C, R> {
    /// A start on a wall reaches nothing, but one off the board is an error.
    pub(super) fn start(&mut self, state: S::State) -> Result<(), SearchError> {
        self.space.admit(state.clone())?;
        self.arrive(state, Default::default())
    }

    /// The error of a step since the search began, if there is one.
    #[inline]
    pub(super) fn check(&self) -> Result<(), SearchError> {
        match &self.failure {
            Some(failure) => Err(failure.clone()),
            None => Ok(()),
        }
    }

    #[inline]
    fn take(&mut self, state: S::State, cost: C) {
        let arrived = cost.price().and_then(|price| self.arrive(state, price));
        if let Err(error) = arrived {
            self.failure = Some(error);
        }
    }

    #[inline]
    fn arrive(&mut self, state: S::State, price: C::Total) -> Result<(), SearchError> {
        if self.space.is_wall(&state) {
            return Ok(());
        }
        self.receiver.receive(&mut self.space, state, price)
    }
}

#[doc(hidden)]
impl<S: Space, C: Measure, R> Deref for Next<S, C, R> {
    type Target = Stepper<S, C, R>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[doc(hidden)]
impl<S: Space, C: Measure, R> DerefMut for Next<S, C, R> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
