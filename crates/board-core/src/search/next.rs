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
pub struct Next<S: Space, C: Measure = Unit, R = Frontier<S, C>>(pub(super) Stepper<S, C, R>);

/// What a question does with each step.
pub trait Receiver<S: Space, C: Measure> {
    /// Takes the usual step, which ends in a flat space, and returns whether it could. It is copied into the user's
    /// loop, so it is short.
    fn receive_quickly(&mut self, space: &S, state: &S::State, price: C::Total) -> bool;

    /// Takes any other step that does not end on a wall.
    fn receive(&mut self, space: &mut S, state: S::State, price: C::Total) -> Result<(), SearchError>;
}

/// The receiver of a [`Search`](crate::Search).
pub struct Frontier<S: Space, C: Queued> {
    pub(super) fringe: C::Fringe<S::Stub>,
    /// A question that looks at each step has them listed, and gives the fringe no room.
    pub(super) listed: Option<Vec<(S::State, C::Total)>>,
}

impl<S: Space, C: Queued> Receiver<S, C> for Frontier<S, C> {
    #[inline(always)]
    fn receive_quickly(&mut self, space: &S, state: &S::State, price: C::Total) -> bool {
        let Some(ticket) = space.ticket(state) else { return false };
        let Some(is_better) = self.fringe.improve(ticket.number(), price) else { return false };
        if is_better && !space.is_wall(state) {
            self.fringe.push(ticket, price);
        }
        true
    }

    #[inline(always)]
    fn receive(&mut self, space: &mut S, state: S::State, price: C::Total) -> Result<(), SearchError> {
        match &mut self.listed {
            Some(listed) => listed.push((state, price)),
            None => _ = self.fringe.offer(space.admit(state)?, price),
        }
        Ok(())
    }
}

impl<S: Space, R: Receiver<S, Unit>> Next<S, Unit, R> {
    /// A step to `state` that counts 1.
    #[inline(always)]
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
    #[inline(always)]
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
    #[inline(always)]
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
    #[deprecated = "a `step` above made every step count 1: write it as `next.pay(to, 1)` or `next.pay(to, true)`"]
    pub fn pay(&mut self, _: S::State, _: WriteEachStepAboveAsPayOne) {}
}

impl<S: Space, C: Measure, R: Receiver<S, C>> Next<S, C, R> {
    pub(super) fn new(space: S, receiver: R) -> Self {
        Self(Stepper { space, receiver, failure: None, cost: PhantomData })
    }
}

impl<S: Space, C: Measure, R: Receiver<S, C>> Stepper<S, C, R> {
    /// The error of a step since the search began, if there is one.
    pub(super) fn check(&self) -> Result<(), SearchError> {
        match &self.failure {
            Some(failure) => Err(failure.clone()),
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn take(&mut self, state: S::State, cost: C) {
        match cost.price() {
            Some(price) if self.receiver.receive_quickly(&self.space, &state, price) => {}
            price if S::IS_FLAT => self.take_out_of_line(state, price),
            price => self.take_slowly(state, price),
        }
    }

    #[inline(never)]
    fn take_out_of_line(&mut self, state: S::State, price: Option<C::Total>) {
        self.take_slowly(state, price);
    }

    #[inline(always)]
    fn take_slowly(&mut self, state: S::State, price: Option<C::Total>) {
        if self.space.is_wall(&state) {
            return;
        }
        let received = match price {
            Some(price) => self.receiver.receive(&mut self.space, state, price),
            None => Err(SearchError::new("a step's cost is negative, or is not a number")),
        };
        if let Err(error) = received {
            self.failure = Some(error);
        }
    }
}

#[doc(hidden)]
impl<S: Space, C: Measure, R> Deref for Next<S, C, R> {
    type Target = Stepper<S, C, R>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[doc(hidden)]
impl<S: Space, C: Measure, R> DerefMut for Next<S, C, R> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
