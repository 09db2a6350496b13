//! The number of cheapest routes.

use super::cost::{exact, Countable};
use super::error::SearchError;
use super::fringe::{Fringe, Queued};
use super::next::Next;
use super::questions::{Cheapest, Search};
use super::space::Space;
use super::table::{Table, Values};
use std::collections::BTreeMap;

impl<S: Space, C: Countable + Queued, F: FnMut(S::State, &mut Next<S, C>)> Search<S, C, F> {
    /// The least cost to a goal, and the number of routes at that cost.
    ///
    /// A route is a list of steps that ends at its first goal, so two roads between the same towns make two routes. It
    /// is an error if their number does not fit in 64 bits, or has no end because of a cycle that costs nothing.
    pub fn count(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Cheapest<C::Total, u64> {
        self.tally(starts, is_goal, Counting::EXACTLY)?.at_goals()
    }

    /// As [`count`](Self::count), modulo `modulus`.
    pub fn count_modulo(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
        modulus: u64,
    ) -> Cheapest<C::Total, u64> {
        self.tally(starts, is_goal, Counting::modulo(modulus)?)?.at_goals()
    }

    /// The number of cheapest routes from `starts` to every state, each as for [`count`](Self::count).
    pub fn counts(&mut self, starts: impl IntoIterator<Item = S::State>) -> Result<Table<S, u64>, SearchError> {
        let tally = self.tally(starts, |_| false, Counting::EXACTLY)?;
        table_of_counts(tally.space, tally.routes)
    }

    /// As [`counts`](Self::counts), modulo `modulus`.
    pub fn counts_modulo(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        modulus: u64,
    ) -> Result<Table<S, u64>, SearchError> {
        let tally = self.tally(starts, |_| false, Counting::modulo(modulus)?)?;
        table_of_counts(tally.space, tally.routes)
    }

    /// Counts a level at a time: the states of one cost. Free steps within it can come in any order, so its counts are
    /// passed on only when it is whole.
    fn tally(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
        counting: Counting,
    ) -> Result<Tally<S, C::Total>, SearchError> {
        let (mut least, mut routes) = (Values::new(self.space.known())?, Values::new(self.space.known())?);
        let starts: Vec<_> = starts.into_iter().collect();
        let mut next = Next::listing(self.space.clone())?;
        let mut fringe = Self::fringe_of(&mut next.space, starts.iter().cloned())?;
        for start in starts.iter().filter(|start| !next.space.is_wall(start)).flat_map(|start| next.space.find(start)) {
            least.set(start, Default::default());
            routes.set(start, counting.one());
        }

        let (mut level, mut goals, mut steps) = (Level::default(), Vec::new(), Vec::new());
        while let Some((ticket, cost)) = fringe.take() {
            if cost != level.cost {
                if !goals.is_empty() {
                    break;
                }
                level.pass_on(&least, &mut routes, counting);
                level.cost = exact::<C>(cost)?;
            }
            let from = ticket.number();
            if is_goal(next.space.state(ticket)) {
                goals.push(from);
                continue;
            }
            self.step_from(ticket, cost, &mut next)?;
            next.take_list(&mut steps);
            for (state, price) in steps.drain(..) {
                let ticket = next.space.admit(state)?;
                let (to, cost_there) = (ticket.number(), C::join(cost, price));
                if least.lower(to, cost_there) {
                    fringe.offer(ticket, price);
                    routes.set(to, 0);
                }
                if least.get(to) == Some(cost_there) {
                    level.note(from, to, cost_there);
                }
            }
        }
        level.pass_on(&least, &mut routes, counting);
        Ok(Tally { space: next.0.space, routes, goals, cost: level.cost, counting })
    }
}

struct Tally<S, Total> {
    space: S,
    routes: Values<u64>,
    /// The cheapest goals, and their cost.
    goals: Vec<usize>,
    cost: Total,
    counting: Counting,
}

impl<S, Total> Tally<S, Total> {
    fn at_goals(self) -> Cheapest<Total, u64> {
        let counts = self.goals.iter().filter_map(|&goal| self.routes.get(goal));
        let Some(sum) = counts.reduce(|sum, count| self.counting.add(sum, count)) else { return Ok(None) };
        Ok(Some((self.cost, finite(sum)?)))
    }
}

/// The steps from the states of one cost that may lie on a cheapest route, as the numbers of their two ends.
#[derive(Default)]
struct Level<Total> {
    cost: Total,
    free: Vec<(usize, usize)>,
    /// With the cost of the route through each.
    paid: Vec<(usize, usize, Total)>,
}

impl<Total: Copy + Default + PartialOrd> Level<Total> {
    fn note(&mut self, from: usize, to: usize, cost: Total) {
        if cost == self.cost {
            self.free.push((from, to));
        } else {
            self.paid.push((from, to, cost));
        }
    }

    fn pass_on(&mut self, least: &Values<Total>, routes: &mut Values<u64>, counting: Counting) {
        if !self.free.is_empty() {
            self.follow_free_steps(routes, counting);
        }
        for (from, to, cost) in self.paid.drain(..) {
            if least.get(to) == Some(cost) {
                counting.follow(routes, from, to);
            }
        }
    }

    /// Follows each after all those that lead to it. Any that is left waiting lies on a cycle, or after one.
    fn follow_free_steps(&mut self, routes: &mut Values<u64>, counting: Counting) {
        self.free.sort_unstable();
        let mut awaited = BTreeMap::<usize, usize>::new();
        for &(_, to) in &self.free {
            *awaited.entry(to).or_default() += 1;
        }
        let mut ready: Vec<_> = self.free.iter().filter(|(from, _)| !awaited.contains_key(from)).collect();
        while let Some(&(from, to)) = ready.pop() {
            counting.follow(routes, from, to);
            let steps_left = awaited.entry(to).or_default();
            *steps_left -= 1;
            if *steps_left == 0 {
                let first = self.free.partition_point(|step| step.0 < to);
                ready.extend(self.free[first..].iter().take_while(|step| step.0 == to));
            }
        }
        for (state, _) in awaited.into_iter().filter(|&(_, steps_left)| steps_left > 0) {
            routes.set(state, TOO_MANY);
        }
        self.free.clear();
    }
}

/// A count that has overflowed, or has no end. It is an error only if it is asked for.
const TOO_MANY: u64 = u64::MAX;

/// How routes are added up.
#[derive(Clone, Copy)]
pub struct Counting {
    modulus: Option<u64>,
}

impl Counting {
    pub const EXACTLY: Self = Self { modulus: None };

    pub fn modulo(modulus: u64) -> Result<Self, SearchError> {
        if modulus == 0 {
            return Err(SearchError::new("routes cannot be counted modulo 0"));
        }
        Ok(Self { modulus: Some(modulus) })
    }

    pub fn one(self) -> u64 {
        self.add(0, 1)
    }

    #[inline]
    pub fn add(self, first: u64, second: u64) -> u64 {
        match self.modulus {
            Some(modulus) if first.max(second) < TOO_MANY && first >= modulus - second => first - (modulus - second),
            _ => first.saturating_add(second),
        }
    }

    /// Adds the routes to one state to those of the next.
    fn follow(self, routes: &mut Values<u64>, from: usize, to: usize) {
        let [before, more] = [to, from].map(|state| routes.get(state).unwrap_or(0));
        routes.set(to, self.add(before, more));
    }
}

fn finite(count: u64) -> Result<u64, SearchError> {
    if count == TOO_MANY {
        return Err(SearchError::new("the number of routes does not fit in 64 bits, or a free cycle makes it endless"));
    }
    Ok(count)
}

pub(super) fn table_of_counts<S>(space: S, values: Values<u64>) -> Result<Table<S, u64>, SearchError> {
    for (_, count) in values.iter() {
        finite(count)?;
    }
    Ok(Table { space, values })
}
