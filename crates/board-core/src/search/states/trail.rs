//! The steps by which each state is reached most cheaply, for routes and their number.

use super::error::SearchError;
use super::frontier::entry;
use super::space::MOST_STATES;
use std::iter::successors;

/// What a question needs to be remembered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Memory {
    Nothing,
    OneRoute,
    AllRoutes,
}

/// One step into a state.
#[derive(Clone, Copy)]
struct Arrival {
    /// `None` for a start.
    from: Option<u32>,
    /// Another step into the same state at the same cost.
    tied_with: ArrivalId,
}

/// An arrival's place in the list, from 1.
type ArrivalId = u32;
const NO_ARRIVAL: ArrivalId = 0;

#[derive(Default)]
pub(super) struct Trail {
    /// For each state, its latest arrival.
    latest: Vec<ArrivalId>,
    arrivals: Vec<Arrival>,
}

impl Trail {
    pub fn new(states: usize) -> Self {
        Self { latest: vec![NO_ARRIVAL; states], arrivals: Vec::new() }
    }

    /// Notes a step into `state`, which ties with those before it or replaces them.
    #[inline]
    pub fn note(&mut self, from: Option<u32>, state: u32, is_tie: bool) -> Result<(), SearchError> {
        let tied_with = if is_tie { self.latest[state as usize] } else { NO_ARRIVAL };
        // The steps from one state come together, so a repeat is the latest.
        if self.arrival(tied_with).is_some_and(|latest| latest.from == from) {
            return Ok(());
        }
        if self.arrivals.len() == MOST_STATES {
            return Err(SearchError::TooManyStates(MOST_STATES));
        }
        self.arrivals.push(Arrival { from, tied_with });
        *entry(&mut self.latest, state) = self.arrivals.len() as ArrivalId;
        Ok(())
    }

    /// `state`, the state before it, and so on to a start.
    pub fn back_from(&self, state: u32) -> impl Iterator<Item = u32> + '_ {
        successors(Some(state), move |&state| self.arrival(self.latest[state as usize])?.from)
    }

    fn arrival(&self, id: ArrivalId) -> Option<Arrival> {
        Some(self.arrivals[id.checked_sub(1)? as usize])
    }

    /// The number of routes to all of `goals`, where `add` adds two counts.
    ///
    /// It works back from the goals, so a cycle or an overflow elsewhere does no harm.
    pub fn count(&self, goals: &[u32], add: impl Fn(u64, u64) -> Result<u64, SearchError>) -> Result<u64, SearchError> {
        let mut progress = vec![Progress::Untouched; self.latest.len()];
        let mut counts = vec![0; self.latest.len()];
        let mut stack = goals.to_vec();
        while let Some(&state) = stack.last() {
            let state = state as usize;
            let arrivals = successors(self.arrival(self.latest[state]), |arrival| self.arrival(arrival.tied_with));
            match progress[state] {
                Progress::Untouched => {
                    progress[state] = Progress::Open;
                    for from in arrivals.filter_map(|arrival| arrival.from) {
                        if progress[from as usize] == Progress::Open {
                            return Err(SearchError::EndlessRoutes);
                        }
                        stack.push(from);
                    }
                }
                Progress::Open => {
                    for arrival in arrivals {
                        let routes = arrival.from.map_or(1, |from| counts[from as usize]);
                        counts[state] = add(counts[state], routes)?;
                    }
                    progress[state] = Progress::Counted;
                }
                Progress::Counted => {
                    stack.pop();
                }
            }
        }
        goals.iter().try_fold(0, |sum, &goal| add(sum, counts[goal as usize]))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Untouched,
    /// It waits for the states before it to be counted.
    Open,
    Counted,
}
