//! The search over a user's own states, and its plain questions.

use super::cost::{exact, Measure, Unit};
use super::error::SearchError;
use super::fringe::{Fringe, Queued};
use super::next::{Frontier, Next};
use super::space::{Space, Ticket};
use super::table::{Table, Trail, Values};
use std::mem::swap;

/// Cheapest routes through states of your own: a [`Space`] of them, and a function that names the steps from each.
///
/// ```
/// # use board_core::Search;
/// let mut hops = Search::new(0..20, |at, next| next.steps([at + 1, at + 5].into_iter().filter(|&to| to < 20)));
/// assert_eq!(hops.route([0], |at| at == 7)?, Some((3, vec![0, 1, 2, 7])));
/// # Ok::<(), board_core::SearchError>(())
/// ```
///
/// Each question searches afresh. It takes O(states + steps), times a logarithm for Dijkstra's method.
///
/// A flat space reserves 1 byte for each state, or 9 in Dijkstra's method, and touches those of the part that it visits.
/// A route or a table takes 5 to 17 bytes more. A table of over 1 GiB is a [`SearchError`], and so is one that the
/// system refuses.
pub struct Search<S, C: Measure, F> {
    pub(super) space: S,
    pub(super) steps: F,
    /// No step is taken from a state of this cost.
    pub(super) limit: Option<C::Total>,
}

/// The least cost to a goal and something about the routes at that cost, or `None` if there is no route.
pub(super) type Cheapest<Total, T> = Result<Option<(Total, T)>, SearchError>;

/// The steps from one state, each with its price.
pub(super) type StepList<State, Total> = Vec<(State, Total)>;

impl<S: Space, C: Queued, F: FnMut(S::State, &mut Next<S, C>)> Search<S, C, F> {
    /// A search in which `steps` is given a state, and tells [`Next`] each state that follows it.
    pub fn new(space: S, steps: F) -> Self {
        Self { space, steps, limit: None }
    }

    /// The least cost from one of `starts` to a goal, or `None` if there is no route. It stops at the first goal.
    pub fn cost(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Result<Option<C::Total>, SearchError> {
        let mut next = self.start(starts)?;
        while let Some((ticket, cost)) = next.receiver.fringe.take() {
            if is_goal(next.space.state(ticket)) {
                return exact::<C>(cost).map(Some);
            }
            self.step_from(ticket, cost, &mut next)?;
        }
        Ok(None)
    }

    /// The least cost from one of `starts` to every state.
    pub fn costs(&mut self, starts: impl IntoIterator<Item = S::State>) -> Result<Table<S, C::Total>, SearchError> {
        let mut values = Values::new(self.space.known())?;
        let mut next = self.start(starts)?;
        while let Some((ticket, cost)) = next.receiver.fringe.take() {
            values.set(ticket.number(), exact::<C>(cost)?);
            self.step_from(ticket, cost, &mut next)?;
        }
        Ok(Table { space: next.0.space, values })
    }

    /// The least cost to a goal, and the states of a route at that cost, with both of its ends.
    ///
    /// With [`Next::step`], it is the route that comes first in the order in which starts and steps are given.
    pub fn route(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Cheapest<C::Total, Vec<S::State>> {
        let mut trail = Trail::new(self.space.known())?;
        let (mut next, mut steps) = (Next::listing(self.space.clone())?, Vec::new());
        let mut fringe = Self::fringe_of(&mut next.space, starts)?;
        while let Some((ticket, cost)) = fringe.take() {
            let from = ticket.number();
            if is_goal(next.space.state(ticket)) {
                return Ok(Some((exact::<C>(cost)?, trail.route_to(&next.space, from))));
            }
            self.step_from(ticket, cost, &mut next)?;
            next.take_list(&mut steps);
            for (state, price) in steps.drain(..) {
                let ticket = next.space.admit(state)?;
                if fringe.offer(ticket, price) {
                    trail.set(ticket.number(), from as u32);
                }
            }
        }
        Ok(None)
    }

    fn start(&self, starts: impl IntoIterator<Item = S::State>) -> Result<Next<S, C>, SearchError> {
        let mut space = self.space.clone();
        let fringe = Self::fringe_of(&mut space, starts)?;
        Ok(Next::new(space, Frontier { fringe, listed: None }))
    }

    /// A start on a wall reaches nothing, but one off the board is an error.
    pub(super) fn fringe_of(
        space: &mut S,
        starts: impl IntoIterator<Item = S::State>,
    ) -> Result<C::Fringe<S::Stub>, SearchError> {
        let mut fringe = C::Fringe::new(space.known())?;
        for start in starts {
            let is_open = !space.is_wall(&start);
            let ticket = space.admit(start)?;
            if is_open {
                fringe.offer(ticket, Default::default());
            }
        }
        Ok(fringe)
    }

    #[inline]
    pub(super) fn step_from(
        &mut self,
        ticket: Ticket<S::Stub>,
        cost: C::Total,
        next: &mut Next<S, C>,
    ) -> Result<(), SearchError> {
        if Some(cost) != self.limit {
            (self.steps)(next.space.state(ticket), next);
        }
        next.check()
    }
}

impl<S: Space, F: FnMut(S::State, &mut Next<S, Unit>)> Search<S, Unit, F> {
    /// This search, blind to routes of over `most` steps. It stores no state beyond them, so a space may be endless.
    ///
    /// ```
    /// # use board_core::{Hashed, Search};
    /// let mut doubling = Search::new(Hashed::new(), |number: u64, next| next.step(2 * number)).within(10);
    /// assert_eq!(doubling.cost([1], |number| number == 1024)?, Some(10));
    /// assert_eq!(doubling.cost([1], |number| number == 2048)?, None);
    /// # Ok::<(), board_core::SearchError>(())
    /// ```
    pub fn within(self, most: u32) -> Self {
        Self { limit: Some(most), ..self }
    }
}

impl<S: Space, C: Queued> Next<S, C> {
    /// One that only lists the steps.
    pub(super) fn listing(space: S) -> Result<Self, SearchError> {
        Ok(Self::new(space, Frontier { fringe: Fringe::new(0)?, listed: Some(Vec::new()) }))
    }

    /// Puts the steps listed so far in place of `steps`.
    pub(super) fn take_list(&mut self, steps: &mut StepList<S::State, C::Total>) {
        steps.clear();
        if let Some(listed) = &mut self.receiver.listed {
            swap(steps, listed);
        }
    }
}
