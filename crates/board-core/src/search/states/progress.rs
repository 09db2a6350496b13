//! A search in progress.

use super::cost::Cost;
use super::error::SearchError;
use super::fringe::Fringe;
use super::measure::Measure;
use super::space::{Numbering, Space, MOST_STATES};
use super::storage::try_push;
use super::ties::Ties;
use super::trail::{Trail, NOWHERE};

/// What a question needs to be remembered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Memory {
    Nothing,
    OneRoute,
    AllRoutes,
    /// The question keeps its own tables, and wants only the list of the steps from a state.
    Steps,
}

pub struct Progress<S: Space, C: Cost> {
    pub(super) numbering: S::Numbering,
    pub(super) fringe: C::Fringe,
    memory: Memory,
    /// These three stay empty unless the memory needs them.
    pub(super) trail: Trail,
    pub(super) ties: Ties<C::Total>,
    pub(super) listed: Vec<(S::State, C::Total)>,
    /// The state whose steps are being taken.
    from: u32,
    failure: Option<SearchError>,
}

impl<S: Space, C: Cost> Progress<S, C> {
    pub(super) fn new(space: &S, memory: Memory) -> Result<Self, SearchError> {
        let numbering = space.numbering();
        if numbering.known_states() > MOST_STATES as u64 {
            return Err(SearchError::TooManyStates(MOST_STATES));
        }
        let states = numbering.known_states() as usize;
        let states_if = |is_needed: bool| if is_needed { states } else { 0 };
        Ok(Self {
            numbering,
            fringe: Fringe::new(states_if(memory != Memory::Steps))?,
            memory,
            trail: Trail::new(states_if(memory != Memory::Nothing))?,
            ties: Ties::new(states_if(memory == Memory::AllRoutes))?,
            listed: Vec::new(),
            from: NOWHERE,
            failure: None,
        })
    }

    /// The error of a step since the search began, if there is one.
    #[inline]
    pub(super) fn check(&self) -> Result<(), SearchError> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Moves on to the cheapest state that is waiting, whose cost is now final.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<Option<u32>, SearchError> {
        self.check()?;
        let state = self.fringe.take();
        self.from = state.unwrap_or(NOWHERE);
        Ok(state)
    }

    /// The cost of that state, as an answer.
    pub(super) fn exact_cost(&self) -> Result<C::Total, SearchError> {
        if self.fringe.has_overflowed() {
            return Err(SearchError::CostOverflow);
        }
        Ok(self.fringe.cost())
    }

    /// The states of the trail's route to `state`.
    pub(super) fn route_to(&self, state: u32) -> Result<Vec<S::State>, SearchError> {
        let mut route = Vec::new();
        for state in self.trail.back_from(state) {
            try_push(&mut route, self.numbering.state(state))?;
        }
        route.reverse();
        Ok(route)
    }

    /// The user's function cannot pass an error on, so it waits for the next [`check`](Self::check).
    #[inline]
    pub(super) fn take_step(&mut self, state: S::State, cost: C) {
        let arrived = cost.price().and_then(|price| self.arrive(state, price));
        if let Err(error) = arrived {
            self.failure = Some(error);
        }
    }

    #[inline]
    pub(super) fn arrive(&mut self, state: S::State, price: C::Total) -> Result<(), SearchError> {
        if self.memory == Memory::Steps {
            self.listed.push((state, price));
            return Ok(());
        }
        let state = self.numbering.number(state)?;
        let is_cheapest = self.fringe.offer(state, price);
        if self.memory == Memory::Nothing {
            return Ok(());
        }
        self.remember(state, price, is_cheapest)
    }

    #[inline(never)]
    fn remember(&mut self, state: u32, price: C::Total, is_cheapest: bool) -> Result<(), SearchError> {
        if is_cheapest {
            self.trail.set(state, self.from);
        }
        if self.memory == Memory::OneRoute {
            return Ok(());
        }
        let (cost, is_saturated) = C::Measure::extend(self.fringe.cost(), price);
        if is_cheapest {
            self.ties.restart(state, cost);
        } else if !is_saturated {
            self.ties.add_if_tied(&self.trail, state, self.from, cost)?;
        }
        Ok(())
    }
}
