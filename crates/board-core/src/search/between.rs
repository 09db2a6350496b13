//! The search from both ends.

use super::cost::Unit;
use super::error::SearchError;
use super::next::Next;
use super::questions::{Search, StepList};
use super::space::Space;
use super::table::{Trail, Values};
use std::mem::take;

/// The states of a shortest route with both of its ends, or `None` if there is no route.
type Route<State> = Result<Option<Vec<State>>, SearchError>;

impl<S: Space, F: FnMut(S::State, &mut Next<S, Unit>)> Search<S, Unit, F> {
    /// The fewest steps from `start` to `goal`, where `backward` names the states from which a step leads to a state.
    ///
    /// It searches from both ends, each to half the depth. Where states multiply with every step, it meets about the
    /// square root of those that [`cost`](Self::cost) does. It fails if it sees a step that only one function names.
    pub fn cost_between(
        &mut self,
        start: S::State,
        goal: S::State,
        backward: impl FnMut(S::State, &mut Next<S, Unit>),
    ) -> Result<Option<u32>, SearchError> {
        Ok(self.route_between(start, goal, backward)?.map(steps_in))
    }

    /// As [`cost_between`](Self::cost_between), for the states of a shortest route, with both of its ends.
    pub fn route_between(
        &mut self,
        start: S::State,
        goal: S::State,
        backward: impl FnMut(S::State, &mut Next<S, Unit>),
    ) -> Route<S::State> {
        Meeting::new(&self.space, &mut self.steps, Some(backward))?.route(start, goal, self.limit)
    }

    /// As [`cost_between`](Self::cost_between), for a puzzle in which every step can be undone by another.
    ///
    /// It fails at the first step that it sees cannot be undone. It does not look at every step, so for a puzzle that
    /// has any such, ask [`cost`](Self::cost).
    pub fn cost_reversible(&mut self, start: S::State, goal: S::State) -> Result<Option<u32>, SearchError> {
        Ok(self.route_reversible(start, goal)?.map(steps_in))
    }

    /// As [`cost_reversible`](Self::cost_reversible), for the states of a shortest route, with both of its ends.
    pub fn route_reversible(&mut self, start: S::State, goal: S::State) -> Route<S::State> {
        Meeting::<S, F, F>::new(&self.space, &mut self.steps, None)?.route(start, goal, self.limit)
    }
}

fn steps_in<State>(route: Vec<State>) -> u32 {
    route.len() as u32 - 1
}

/// The search from one end.
struct Half {
    is_forward: bool,
    /// How many it has reached. Its rim alone could stay the larger for ever, beside an endless corridor.
    states: usize,
    /// The numbers of the states that its last turn reached.
    rim: Vec<usize>,
}

struct Meeting<'a, S: Space, F, B> {
    forward: &'a mut F,
    /// Without them, the forward steps serve.
    backward: Option<B>,
    next: Next<S, Unit>,
    steps: StepList<S::State, u32>,
    is_from_start: Values<bool>,
    trail: Trail,
}

impl<'a, S, F, B> Meeting<'a, S, F, B>
where
    S: Space,
    F: FnMut(S::State, &mut Next<S, Unit>),
    B: FnMut(S::State, &mut Next<S, Unit>),
{
    fn new(space: &S, forward: &'a mut F, backward: Option<B>) -> Result<Self, SearchError> {
        let (is_from_start, trail) = (Values::new(space.known())?, Trail::new(space.known())?);
        let next = Next::listing(space.clone())?;
        Ok(Self { forward, backward, next, steps: Vec::new(), is_from_start, trail })
    }

    fn route(mut self, start: S::State, goal: S::State, limit: Option<u32>) -> Route<S::State> {
        let (mut ahead, mut behind) = (self.half(&start, true)?, self.half(&goal, false)?);
        if self.next.space.is_wall(&start) || self.next.space.is_wall(&goal) {
            return Ok(None);
        }
        if start == goal {
            return Ok(Some(vec![start]));
        }
        // Each turn grows a half by a step. Turn n can close only a route of n steps, so the first is the shortest.
        let last_turn = limit.unwrap_or(u32::MAX);
        for turn in 1..=last_turn {
            // Only the forward half can show that there is no route: a goal may have a way in and no way out.
            if ahead.rim.is_empty() {
                break;
            }
            let is_goals_turn = behind.states < ahead.states && !behind.rim.is_empty();
            let half = if is_goals_turn { &mut behind } else { &mut ahead };
            if let Some(route) = self.grow(half, turn == last_turn)? {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    fn half(&mut self, end: &S::State, is_forward: bool) -> Result<Half, SearchError> {
        let number = self.next.space.admit(end.clone())?.number();
        self.is_from_start.set(number, is_forward);
        Ok(Half { is_forward, states: 1, rim: vec![number] })
    }

    fn grow(&mut self, half: &mut Half, is_last_turn: bool) -> Route<S::State> {
        for from in take(&mut half.rim) {
            self.list_checked_steps(from, half.is_forward)?;
            while let Some((state, _)) = self.steps.pop() {
                // In the last turn a new state is of no use, so none is stored.
                if is_last_turn && self.next.space.find(&state).is_none() {
                    continue;
                }
                let to = self.next.space.admit(state)?.number();
                match self.is_from_start.get(to) {
                    None => {
                        self.is_from_start.set(to, half.is_forward);
                        self.trail.set(to, from as u32);
                        half.rim.push(to);
                        half.states += 1;
                    }
                    Some(owner) if owner == half.is_forward => {}
                    Some(true) => return self.join(to, from).map(Some),
                    Some(false) => return self.join(from, to).map(Some),
                }
            }
        }
        Ok(None)
    }

    /// Lists the steps from a state, once it has seen that the step which reached it can be undone.
    fn list_checked_steps(&mut self, number: usize, is_forward: bool) -> Result<(), SearchError> {
        let state = self.next.space.numbered(number);
        let Some(before) = self.trail.get(number) else { return self.list_steps(state, is_forward) };
        self.require_step(state.clone(), &self.next.space.numbered(before as usize), !is_forward)?;
        if self.backward.is_none() {
            return Ok(());
        }
        self.list_steps(state, is_forward)
    }

    /// The route through two states that are a step apart, checked in both directions.
    fn join(&mut self, near_start: usize, near_goal: usize) -> Result<Vec<S::State>, SearchError> {
        let mut route = self.trail.route_to(&self.next.space, near_start);
        route.extend(self.trail.route_to(&self.next.space, near_goal).into_iter().rev());
        for pair in route.windows(2) {
            self.require_step(pair[0].clone(), &pair[1], true)?;
            self.require_step(pair[1].clone(), &pair[0], false)?;
        }
        Ok(route)
    }

    fn require_step(&mut self, from: S::State, to: &S::State, is_forward: bool) -> Result<(), SearchError> {
        self.list_steps(from, is_forward)?;
        if self.steps.iter().any(|(state, _)| state == to) {
            return Ok(());
        }
        Err(SearchError::new("the search from both ends met a step that cannot be undone; ask `cost` or `route`"))
    }

    fn list_steps(&mut self, from: S::State, is_forward: bool) -> Result<(), SearchError> {
        match &mut self.backward {
            Some(backward) if !is_forward => backward(from, &mut self.next),
            _ => (self.forward)(from, &mut self.next),
        }
        self.next.take_list(&mut self.steps);
        self.next.check()
    }
}
