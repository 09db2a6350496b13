//! The search that a lower bound guides: A*.

use super::by_cost::ByCost;
use super::cost::Cost;
use super::dijkstra::Records;
use super::error::SearchError;
use super::measure::Measure;
use super::next::Next;
use super::progress::{Memory, Progress};
use super::search::{Cheapest, Search};
use super::space::{Numbering, Space};
use super::trail::NOWHERE;

impl<S: Space, C: Cost, F: FnMut(S::State, &mut Next<S, C>)> Search<S, C, F> {
    /// As [`cost`](Self::cost), guided by `at_least`: a cost from 0 up **that no route from a state to a goal is below**.
    ///
    /// This is A*. The closer the bound, the fewer states it meets, and with [`within`](Self::within) it stores none
    /// that the bound rules out. A bound that is too high may give an answer that is too high. One that falls by more
    /// than a step costs is allowed, but then a state may be visited again. Its queue keeps each cheaper route to a
    /// state, so on a dense graph it takes more memory than `cost`.
    ///
    /// ```
    /// # use board_core::{Search, Size, Square};
    /// let size = Size::new(1000, 1000);
    /// let distance = |from: Square, to: Square| f64::hypot((to - from).dx as f64, (to - from).dy as f64);
    /// let mut walk = Search::new(size, |at, next| {
    ///     for to in size.around(at) {
    ///         next.pay(to, distance(at, to));
    ///     }
    /// });
    /// let goal = Square::new(900, 1);
    /// let length = walk.cost_guided([Square::new(0, 0)], |at| at == goal, |&at| distance(at, goal))?;
    /// assert_eq!(format!("{:.3}", length.unwrap()), "900.414");
    /// # Ok::<(), board_core::SearchError>(())
    /// ```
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
    ) -> Cheapest<C, Vec<S::State>> {
        let mut next = Next::<S, C>(Progress::new(&self.space, Memory::Steps)?);
        let mut records = Records::<C::Measure>::new(next.trail.states())?;
        let mut queue = <C::Measure as Measure>::Queue::empty();

        // The starts are free steps from nowhere.
        let (mut from, mut cost) = (NOWHERE, C::Total::default());
        let mut steps: Vec<_> = starts.into_iter().map(|start| (start, cost)).collect();
        loop {
            for (to, price) in steps.drain(..) {
                let (cost_there, _) = C::Measure::extend(cost, price);
                let (estimate, _) = C::Measure::extend(cost_there, at_least(&to));
                if C::steps_in(estimate) > self.most_steps {
                    continue;
                }
                let to = next.numbering.number(to)?;
                if records.improve(to, cost, price).is_some() {
                    next.trail.set(to, from);
                    queue.push(to, estimate);
                }
            }
            let Some((state, _)) = records.take(&mut queue) else { return Ok(None) };
            (from, cost) = (state, records.least(state));
            if is_goal(next.numbering.state(state)) {
                break;
            }
            self.list_steps(state, &mut next, &mut steps)?;
        }
        if records.has_overflowed(cost) {
            return Err(SearchError::CostOverflow);
        }
        Ok(Some((cost, next.route_to(from)?)))
    }
}
