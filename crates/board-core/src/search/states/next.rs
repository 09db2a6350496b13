//! A search in progress.

use super::cost::{Cost, Unit};
use super::error::SearchError;
use super::frontier::Frontier;
use super::space::{Numbering, Space, MOST_STATES};
use super::trail::{Memory, Trail};

/// Takes the steps from one state, for a [`Search`](crate::Search).
///
/// One search uses either [`step`](Self::step) or [`pay`](Self::pay), with one type of [`Cost`].
pub struct Next<S: Space, C: Cost> {
    pub(super) numbering: S::Numbering,
    pub(super) frontier: C::Frontier,
    pub(super) trail: Trail,
    memory: Memory,
    /// The state whose steps are being taken, or `None` for the starts.
    from: Option<u32>,
    failure: Option<SearchError>,
}

impl<S: Space> Next<S, Unit> {
    /// A step to `state` that counts 1.
    #[inline]
    pub fn step(&mut self, state: S::State) {
        self.pay(state, Unit);
    }
}

impl<S: Space, C: Cost> Next<S, C> {
    /// A step to `state` at this cost.
    #[inline]
    pub fn pay(&mut self, state: S::State, cost: C) {
        let arrived = cost.price().and_then(|price| self.arrive(state, price));
        if let Err(error) = arrived {
            self.failure = Some(error);
        }
    }

    pub(super) fn start(
        space: &S,
        starts: impl IntoIterator<Item = S::State>,
        memory: Memory,
    ) -> Result<Self, SearchError> {
        let numbering = space.numbering();
        if numbering.known_states() > MOST_STATES as u64 {
            return Err(SearchError::TooManyStates(MOST_STATES));
        }
        let states = numbering.known_states() as usize;
        let trail = if memory == Memory::Nothing { Trail::default() } else { Trail::new(states) };
        let frontier = Frontier::new(states, memory == Memory::AllRoutes);
        let mut next = Self { numbering, frontier, trail, memory, from: None, failure: None };
        for start in starts {
            next.arrive(start, Default::default())?;
        }
        Ok(next)
    }

    /// Moves on to the cheapest state that is waiting, whose cost is now final.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<Option<u32>, SearchError> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        self.from = self.frontier.take();
        Ok(self.from)
    }

    #[inline]
    fn arrive(&mut self, state: S::State, price: <C::Frontier as Frontier>::Price) -> Result<(), SearchError> {
        let state = self.numbering.number(state)?;
        let is_cheapest = self.frontier.offer(state, price)?;
        if self.memory != Memory::Nothing {
            self.remember(state, price, is_cheapest);
        }
        Ok(())
    }

    #[inline(never)]
    fn remember(&mut self, state: u32, price: <C::Frontier as Frontier>::Price, is_cheapest: bool) {
        let is_tie = !is_cheapest && self.memory == Memory::AllRoutes && self.frontier.ties(state, price);
        if !is_cheapest && !is_tie {
            return;
        }
        if let Err(error) = self.trail.note(self.from, state, is_tie) {
            self.failure = Some(error);
        }
    }
}
