//! The questions about a user's own states.

use super::cost::{Cost, Priced, Unit};
use super::costs::{Costs, Totals};
use super::error::SearchError;
use super::fringe::Fringe;
use super::measure::Measure;
use super::next::Next;
use super::progress::{Memory, Progress};
use super::space::{Numbering, Space};
use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::mem::swap;

/// Cheapest routes through states of your own: a [`Space`] of them, and a function that names the steps from each.
///
/// Here a state is a square and whether the key is held, and the door `D` needs the key `k`:
///
/// ```
/// # use board_core::{Scanner, Search, Size};
/// let size = Size::rows_columns(1, 6);
/// let map = Scanner::new("k.S.DE".as_bytes()).map(size, ".kSDE")?;
/// let mut walk = Search::new((size, 0..=1), |(at, keys), next| {
///     for to in size.beside(at) {
///         match map[to] {
///             b'k' => next.step((to, 1)),
///             b'D' if keys == 0 => {}
///             _ => next.step((to, keys)),
///         }
///     }
/// });
/// let start = (map.only("the start", b'S')?, 0);
/// assert_eq!(walk.cost([start], |(at, _)| map[at] == b'E')?, Some(7));
/// # board_core::Outcome::Ok(())
/// ```
///
/// Each question searches afresh, and unless it is guided asks for the steps from a state at most once. It takes
/// O(states + steps), times a logarithm for Dijkstra's method.
///
/// A flat space reserves 1 byte a state, or 9 for Dijkstra's method and 17 with a pair, and touches those of the part
/// that it visits. A route takes 4 bytes more for each, `costs` 5, 9 or 17, and a count 25 to 40, with 8 for each tie.
///
/// Every question can fail with a [`SearchError`]. A space's limit counts states and not those bytes, so a judge may
/// stop a search sooner. A table that the system refuses is an error, but the queue grows as any `Vec` does.
pub struct Search<S, C, F> {
    pub(super) space: S,
    steps: F,
    cost: PhantomData<C>,
    pub(super) most_steps: u32,
}

impl<S: Debug, C, F> Debug for Search<S, C, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("space", &self.space).finish_non_exhaustive()
    }
}

/// The least cost to a goal and something about the routes at that cost, or `None` if there is no route.
pub(super) type Cheapest<C, T> = Result<Option<(<C as Priced>::Total, T)>, SearchError>;

impl<S: Space, C: Cost, F: FnMut(S::State, &mut Next<S, C>)> Search<S, C, F> {
    /// A search in which `steps` is given a state, and tells [`Next`] each state that follows it.
    pub fn new(space: S, steps: F) -> Self {
        Self { space, steps, cost: PhantomData, most_steps: u32::MAX }
    }

    /// The least cost from one of `starts` to a goal, or `None` if there is no route. It stops at the first goal.
    pub fn cost(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Result<Option<C::Total>, SearchError> {
        let mut next = self.start(starts, Memory::Nothing)?;
        let goal = self.next_goal(&mut next, is_goal, None)?;
        goal.map(|_| next.exact_cost()).transpose()
    }

    /// The least cost from one of `starts` to every state.
    ///
    /// ```
    /// # use board_core::Search;
    /// let mut ladder = Search::new(0..=9, |rung, next| {
    ///     if rung < 8 {
    ///         next.pay(rung + 2, 10);
    ///     }
    /// });
    /// let costs = ladder.costs([0])?;
    /// assert_eq!((costs.get(6), costs.get(7), costs.iter().count()), (Some(30), None, 5));
    /// # Ok::<(), board_core::SearchError>(())
    /// ```
    pub fn costs(&mut self, starts: impl IntoIterator<Item = S::State>) -> Result<Costs<S, C>, SearchError> {
        let mut next = self.start(starts, Memory::Nothing)?;
        let mut totals = Totals::new(next.numbering.known_states() as usize)?;
        while let Some(state) = next.advance()? {
            totals.set(state, next.exact_cost()?);
            self.step_from(state, &mut next);
        }
        Ok(Costs::new(next.0.numbering, totals))
    }

    /// The least cost to a goal, and the states of a route at that cost, with both of its ends.
    ///
    /// With [`Next::step`], it is the route that comes first in the order in which starts and steps are given.
    pub fn route(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Cheapest<C, Vec<S::State>> {
        let mut next = self.start(starts, Memory::OneRoute)?;
        let Some(goal) = self.next_goal(&mut next, is_goal, None)? else { return Ok(None) };
        Ok(Some((next.exact_cost()?, next.route_to(goal)?)))
    }

    /// The least cost to a goal, and the number of routes at that cost.
    ///
    /// A route is a list of states that ends at its first goal, so two moves that make the same step count once.
    /// Steps of zero cost count like any others. If a cheapest route meets a cycle of them, that is
    /// [`SearchError::EndlessRoutes`]. Decimal and [`Largest`](crate::Largest) costs are [`SearchError::Uncountable`].
    pub fn count(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Cheapest<C, u64> {
        self.count_with(starts, is_goal, |a, b| a.checked_add(b).ok_or(SearchError::CountOverflow))
    }

    /// As [`count`](Self::count), modulo `modulus`.
    pub fn count_modulo(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
        modulus: u64,
    ) -> Cheapest<C, u64> {
        if modulus == 0 {
            return Err(SearchError::ZeroModulus);
        }
        // The first count is below the modulus and the second at most that, so this neither wraps nor divides.
        self.count_with(starts, is_goal, |a, b| Ok(if a >= modulus - b { a - (modulus - b) } else { a + b }))
    }

    fn count_with(
        &mut self,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
        add: impl Fn(u64, u64) -> Result<u64, SearchError>,
    ) -> Cheapest<C, u64> {
        if !C::Measure::IS_COUNTABLE {
            return Err(SearchError::Uncountable);
        }
        let mut next = self.start(starts, Memory::AllRoutes)?;
        let (mut goals, mut cost) = (Vec::new(), None);
        while let Some(goal) = self.next_goal(&mut next, &mut is_goal, cost)? {
            goals.push(goal);
            cost = Some(next.exact_cost()?);
        }
        let Some(cost) = cost else { return Ok(None) };
        Ok(Some((cost, next.ties.count(&next.trail, &goals, add)?)))
    }

    fn start(&self, starts: impl IntoIterator<Item = S::State>, memory: Memory) -> Result<Next<S, C>, SearchError> {
        let mut progress = Progress::new(&self.space, memory)?;
        for start in starts {
            progress.arrive(start, Default::default())?;
        }
        Ok(Next(progress))
    }

    /// Goes on to the next goal, but not past the states of `last_cost`. It takes no step from a goal.
    #[inline]
    fn next_goal(
        &mut self,
        next: &mut Next<S, C>,
        mut is_goal: impl FnMut(S::State) -> bool,
        last_cost: Option<C::Total>,
    ) -> Result<Option<u32>, SearchError> {
        while let Some(state) = next.advance()? {
            if last_cost.is_some_and(|last| next.fringe.cost() != last) {
                break;
            }
            if is_goal(next.numbering.state(state)) {
                return Ok(Some(state));
            }
            self.step_from(state, next);
        }
        Ok(None)
    }

    /// Puts the steps from `state` in the empty list `steps`, for a search whose memory is [`Memory::Steps`].
    #[inline]
    pub(super) fn list_steps(
        &mut self,
        state: u32,
        next: &mut Next<S, C>,
        steps: &mut Vec<(S::State, C::Total)>,
    ) -> Result<(), SearchError> {
        (self.steps)(next.numbering.state(state), next);
        swap(steps, &mut next.listed);
        next.check()
    }

    #[inline]
    fn step_from(&mut self, state: u32, next: &mut Next<S, C>) {
        if C::steps_in(next.fringe.cost()) < self.most_steps {
            (self.steps)(next.numbering.state(state), next);
        }
    }
}

impl<S: Space, F: FnMut(S::State, &mut Next<S, Unit>)> Search<S, Unit, F> {
    /// This search, blind to routes of over `most` steps. It stores no state beyond them, so a space may be endless.
    ///
    /// ```
    /// # use board_core::{Hashed, Search};
    /// let mut doubling = Search::new(Hashed::new(), |number: u64, next| next.step(2 * number)).within(10);
    /// assert_eq!(doubling.cost([1], |number| number == 1024)?, Some(10));
    /// assert_eq!(doubling.cost([1], |number| number == 2048)?, None);
    /// # Ok::<(), board_core::SearchError>(())
    /// ```
    pub fn within(self, most: u32) -> Self {
        Self { most_steps: most, ..self }
    }
}
