//! The frontier for steps that cost 0 or 1. It needs one byte a state.

use super::error::SearchError;
use super::frontier::{entry, Frontier};
use std::mem::swap;

/// How cheap a state is, beside the current cost. Zeroed memory costs nothing until it is touched, so it is a number.
type Mark = u8;
const ONE_MORE: Mark = 1;
const CURRENT: Mark = 2;
const CHEAPER: Mark = 3;

#[inline]
fn mark_for(costs_one: bool) -> Mark {
    if costs_one {
        ONE_MORE
    } else {
        CURRENT
    }
}

pub struct Levels<const HAS_FREE_STEPS: bool> {
    marks: Vec<Mark>,
    /// Without free steps or ties, it matters only whether a state has a mark at all.
    keeps_marks_true: bool,
    /// No route has more steps than there are states, so this cannot overflow.
    cost: u32,
    /// The states of the current cost, and how many of them have been taken.
    current: Vec<u32>,
    taken: usize,
    one_more: Vec<u32>,
}

impl<const HAS_FREE_STEPS: bool> Levels<HAS_FREE_STEPS> {
    #[inline(never)]
    fn raise_cost(&mut self) {
        if self.keeps_marks_true {
            self.raise_marks();
        }
        swap(&mut self.current, &mut self.one_more);
        self.one_more.clear();
        self.taken = 0;
        self.cost += 1;
    }

    fn raise_marks(&mut self) {
        let marks = &mut self.marks[..];
        for &state in &self.current {
            marks[state as usize] = CHEAPER;
        }
        // A free step may have reached a state after it was put here.
        self.one_more.retain(|&state| marks[state as usize] == ONE_MORE);
        for &state in &self.one_more {
            marks[state as usize] = CURRENT;
        }
    }
}

impl<const HAS_FREE_STEPS: bool> Frontier for Levels<HAS_FREE_STEPS> {
    type Price = bool;
    type Total = u32;

    fn new(states: usize, asks_for_ties: bool) -> Self {
        let keeps_marks_true = HAS_FREE_STEPS || asks_for_ties;
        Self { marks: vec![0; states], keeps_marks_true, cost: 0, current: Vec::new(), taken: 0, one_more: Vec::new() }
    }

    #[inline]
    fn offer(&mut self, state: u32, costs_one: bool) -> Result<bool, SearchError> {
        let mark = entry(&mut self.marks, state);
        if *mark >= mark_for(costs_one) {
            return Ok(false);
        }
        *mark = mark_for(costs_one);
        let states = if costs_one { &mut self.one_more } else { &mut self.current };
        states.push(state);
        Ok(true)
    }

    fn ties(&self, state: u32, costs_one: bool) -> bool {
        self.marks[state as usize] == mark_for(costs_one)
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        if self.taken == self.current.len() {
            self.raise_cost();
        }
        let state = *self.current.get(self.taken)?;
        self.taken += 1;
        Some(state)
    }

    #[inline]
    fn cost(&self) -> u32 {
        self.cost
    }
}
