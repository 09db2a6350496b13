//! The search that a lower bound guides: A*.

use super::cost::exact;
use super::error::SearchError;
use super::fringe::{ByCost, Queued, Tide};
use super::next::Next;
use super::questions::{Cheapest, Search};
use super::space::Space;
use super::table::{Trail, Values};

/// A bound steers only after it has held on every step from this many states. Few wrong ones last so long.
const PROBATION: u64 = 20;

/// A state as it waits.
#[derive(Clone, Copy)]
struct Lead<Ticket, Total> {
    ticket: Ticket,
    cost: Total,
    bound: Total,
}

impl<S: Space, C: Queued, F: FnMut(S::State, &mut Next<S, C>)> Search<S, C, F> {
    /// As [`cost`](Self::cost), guided by `at_least`: a lower bound on the cost from a state to a goal.
    ///
    /// This is A*. The closer the bound, the fewer states it meets, and with [`within`](Self::within) it stores none
    /// that the bound rules out.
    ///
    /// The bound is checked on each step taken: it falls by no more than the step costs, and is 0 at a goal. If it
    /// fails, the search begins again without it. The check cannot see steps that are never taken, so a bound that
    /// is too high only where it keeps the search away still hides the routes there.
    pub fn cost_guided(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
        at_least: impl FnMut(&S::State) -> C::Total,
    ) -> Result<Option<C::Total>, SearchError> {
        Ok(self.route_guided(starts, is_goal, at_least)?.map(|(cost, _)| cost))
    }

    /// As [`cost_guided`](Self::cost_guided), with the states of a route at that cost.
    pub fn route_guided(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
        mut at_least: impl FnMut(&S::State) -> C::Total,
    ) -> Cheapest<C::Total, Vec<S::State>> {
        let (mut least, mut trail) = (Values::new(self.space.known())?, Trail::new(self.space.known())?);
        let (mut next, mut steps, mut queue) = (Next::listing(self.space.clone())?, Vec::new(), Tide::default());
        let zero = C::Total::default();
        let starts: Vec<_> = starts.into_iter().collect();
        for start in &starts {
            let ticket = next.space.admit(start.clone())?;
            if !next.space.is_wall(start) && least.lower(ticket.number(), zero) {
                queue.push(Lead { ticket, cost: zero, bound: at_least(start) }, zero);
            }
        }

        let mut visits = 0;
        while let Some((here, _)) = queue.pop() {
            let from = here.ticket.number();
            if least.get(from) != Some(here.cost) {
                continue;
            }
            if is_goal(next.space.state(here.ticket)) {
                if here.bound != zero {
                    return self.route(starts, is_goal);
                }
                return Ok(Some((exact::<C>(here.cost)?, trail.route_to(&next.space, from))));
            }
            visits += 1;
            self.step_from(here.ticket, here.cost, &mut next)?;
            next.take_list(&mut steps);
            for (state, price) in steps.drain(..) {
                let bound = at_least(&state);
                if !C::is_at_most(here.bound, C::join(price, bound)) {
                    return self.route(starts, is_goal);
                }
                // A bound that leaps up would fail on the way back. It is not trusted until its own steps are checked.
                let is_trusted = visits > PROBATION && C::is_at_most(bound, C::join(price, here.bound));
                let cost = C::join(here.cost, price);
                let estimate = if is_trusted { C::join(cost, bound) } else { cost };
                if self.limit.is_some_and(|most| estimate > most) {
                    continue;
                }
                let ticket = next.space.admit(state)?;
                if least.lower(ticket.number(), cost) {
                    trail.set(ticket.number(), from as u32);
                    queue.push(Lead { ticket, cost, bound }, estimate);
                }
            }
        }
        Ok(None)
    }
}
