//! The steps that are as cheap as the trail's, and the number of routes that they make.

use super::error::SearchError;
use super::space::MOST_STATES;
use super::storage::{entry, try_push, zeroed};
use super::trail::{Trail, NOWHERE};
use crate::queue::lists::{List, Lists};
use std::iter::once;

pub(super) struct Ties<T> {
    /// For each state, the cost by the trail, and the other states from which it is reached at that cost.
    least: Vec<T>,
    others: Vec<List>,
    lists: Lists<u32>,
}

/// How far a state has got in a count. It is a number, so that a table of them can start as zeroed memory.
type Stage = u8;
const UNTOUCHED: Stage = 0;
/// It waits for the states before it to be counted.
const OPEN: Stage = 1;
const COUNTED: Stage = 2;

impl<T: Copy + Default + PartialEq> Ties<T> {
    pub fn new(states: usize) -> Result<Self, SearchError> {
        Ok(Self { least: zeroed(states)?, others: zeroed(states)?, lists: Lists::new() })
    }

    /// Forgets the steps into `state`, as the trail has a cheaper one.
    pub fn restart(&mut self, state: u32, cost: T) {
        *entry(&mut self.least, state) = cost;
        let others = entry(&mut self.others, state);
        while self.lists.pop(others).is_some() {}
    }

    pub fn add_if_tied(&mut self, trail: &Trail, state: u32, from: u32, cost: T) -> Result<(), SearchError> {
        if cost != self.least[state as usize] {
            return Ok(());
        }
        // The steps from one state come together, so a repeat is the latest.
        if self.steps_into(trail, state).next() == Some(from) {
            return Ok(());
        }
        if self.lists.peak() == MOST_STATES {
            return Err(SearchError::TooManyStates(MOST_STATES));
        }
        self.lists.try_reserve().or(Err(SearchError::OutOfMemory))?;
        self.lists.push(&mut self.others[state as usize], from);
        Ok(())
    }

    /// Where the cheapest steps into `state` come from, the latest first.
    fn steps_into(&self, trail: &Trail, state: u32) -> impl Iterator<Item = u32> + '_ {
        self.lists.iter(self.others[state as usize]).chain(once(trail.before(state)))
    }

    /// The number of routes to all of `goals`, where `add` adds two counts.
    ///
    /// It works back from the goals, so a cycle or an overflow elsewhere does no harm.
    pub fn count(
        &self,
        trail: &Trail,
        goals: &[u32],
        add: impl Fn(u64, u64) -> Result<u64, SearchError>,
    ) -> Result<u64, SearchError> {
        let mut stages: Vec<Stage> = zeroed(trail.states())?;
        let mut counts: Vec<u64> = zeroed(trail.states())?;
        let mut stack = goals.to_vec();
        while let Some(&state) = stack.last() {
            let (place, steps) = (state as usize, self.steps_into(trail, state));
            match stages[place] {
                UNTOUCHED => {
                    stages[place] = OPEN;
                    for from in steps.filter(|&from| from != NOWHERE) {
                        if stages[from as usize] == OPEN {
                            return Err(SearchError::EndlessRoutes);
                        }
                        try_push(&mut stack, from)?;
                    }
                }
                OPEN => {
                    for from in steps {
                        let routes = if from == NOWHERE { 1 } else { counts[from as usize] };
                        counts[place] = add(counts[place], routes)?;
                    }
                    stages[place] = COUNTED;
                }
                _ => {
                    stack.pop();
                }
            }
        }
        goals.iter().try_fold(0, |sum, &goal| add(sum, counts[goal as usize]))
    }
}
