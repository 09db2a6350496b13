//! The search from both ends.

use super::cost::Unit;
use super::error::SearchError;
use super::next::Next;
use super::progress::{Memory, Progress};
use super::search::Search;
use super::space::{Numbering, Space};
use super::storage::{entry, zeroed};
use super::trail::NOWHERE;
use std::mem::take;

/// The end from which a state was reached. It is a number, so that a table of them can start as zeroed memory.
type Side = u8;
const UNREACHED: Side = 0;
const START: Side = 1;
const GOAL: Side = 2;

/// The search from one end.
struct Half {
    side: Side,
    /// How many it has reached. Its rim alone could stay the larger for ever, beside an endless corridor.
    states: usize,
    /// The states that its last turn reached.
    rim: Vec<u32>,
}

impl Half {
    fn new(side: Side, end: u32) -> Self {
        Self { side, states: 1, rim: vec![end] }
    }
}

impl<S: Space, F: FnMut(S::State, &mut Next<S, Unit>)> Search<S, Unit, F> {
    /// The fewest steps from `start` to `goal`, **where every step can be undone by another**, as in most puzzles.
    ///
    /// It searches from both ends, each to half the depth. Where states multiply with every step, it meets about the
    /// square root of those that [`cost`](Self::cost) does. With one-way steps its answer may be wrong.
    ///
    /// ```
    /// # use board_core::{Hashed, Search};
    /// // Each of 30 lamps can be switched. From one end there are over 8,000,000 states within 8 steps.
    /// let mut lamps = Search::new(Hashed::new(), |lit: u32, next| {
    ///     for lamp in 0..30 {
    ///         next.step(lit ^ 1 << lamp);
    ///     }
    /// });
    /// assert_eq!(lamps.cost_between(0, 0xFF)?, Some(8));
    /// # Ok::<(), board_core::SearchError>(())
    /// ```
    pub fn cost_between(&mut self, start: S::State, goal: S::State) -> Result<Option<u32>, SearchError> {
        Ok(self.route_between(start, goal)?.map(|route| route.len() as u32 - 1))
    }

    /// As [`cost_between`](Self::cost_between), for the states of a shortest route, with both of its ends.
    pub fn route_between(&mut self, start: S::State, goal: S::State) -> Result<Option<Vec<S::State>>, SearchError> {
        let mut next = Next::<S, Unit>(Progress::new(&self.space, Memory::Steps)?);
        let (start, goal) = (next.numbering.number(start)?, next.numbering.number(goal)?);
        let mut sides: Vec<Side> = zeroed(next.trail.states())?;
        for (side, end) in [(START, start), (GOAL, goal)] {
            *entry(&mut sides, end) = side;
            next.trail.set(end, NOWHERE);
        }
        if start == goal {
            return next.route_to(goal).map(Some);
        }

        // Each turn grows the smaller half by a step. Turn n can close only a route of n steps, so the first is shortest.
        let (mut first, mut second, mut steps) = (Half::new(START, start), Half::new(GOAL, goal), Vec::new());
        for turn in 1..=self.most_steps {
            if first.rim.is_empty() || second.rim.is_empty() {
                break;
            }
            let Half { side, states, rim } = if first.states <= second.states { &mut first } else { &mut second };
            for from in take(rim) {
                self.list_steps(from, &mut next, &mut steps)?;
                for (to, _) in steps.drain(..) {
                    // In the last turn a new state is of no use, so none is stored.
                    let number = if turn == self.most_steps {
                        next.numbering.find(&to)
                    } else {
                        Some(next.numbering.number(to)?)
                    };
                    let Some(to) = number else { continue };
                    let owner = entry(&mut sides, to);
                    if *owner == UNREACHED {
                        *owner = *side;
                        next.trail.set(to, from);
                        rim.push(to);
                        *states += 1;
                    } else if owner != side {
                        let (near_start, near_goal) = if *side == START { (from, to) } else { (to, from) };
                        return join(&next, near_start, near_goal).map(Some);
                    }
                }
            }
        }
        Ok(None)
    }
}

/// The route through two states that are a step apart.
fn join<S: Space>(progress: &Progress<S, Unit>, near_start: u32, near_goal: u32) -> Result<Vec<S::State>, SearchError> {
    let mut route = progress.route_to(near_start)?;
    route.extend(progress.route_to(near_goal)?.into_iter().rev());
    Ok(route)
}
