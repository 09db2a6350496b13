//! A search in progress.

use super::cost::{Cost, Unit};
use super::error::SearchError;
use super::queues::{Entry, Waiting};
use super::space::{Numbering, Space, MOST_STATES};
use super::trail::{Memory, Trail};

/// Takes the steps from one state, for a [`Search`](crate::Search).
///
/// One search uses either [`step`](Self::step) or [`pay`](Self::pay), with one type of [`Cost`].
pub struct Next<S: Space, C: Cost> {
    pub(super) numbering: S::Numbering,
    /// For each state, the most budget that a route to it leaves.
    pub(super) best: Vec<C::Budget>,
    pub(super) trail: Trail,
    memory: Memory,
    queue: C::Queue,
    /// The state whose steps are being taken, or `None` for the starts.
    from: Option<u32>,
    /// The budget on reaching `from`.
    left: C::Budget,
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
        let arrived = cost.spend(self.left).and_then(|left| self.arrive(state, left));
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
        let best = vec![C::Budget::default(); states];
        let queue = C::Queue::default();
        let mut next = Self { numbering, best, trail, memory, queue, from: None, left: C::FULL, failure: None };
        for start in starts {
            next.arrive(start, C::FULL)?;
        }
        Ok(next)
    }

    /// Moves on to the cheapest state that is waiting, whose cost is now final.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<Option<Entry<C::Budget>>, SearchError> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        while let Some(entry) = self.queue.pop() {
            if !C::Queue::REPEATS || entry.left == self.best[entry.state as usize] {
                (self.from, self.left) = (Some(entry.state), entry.left);
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    #[inline]
    fn arrive(&mut self, state: S::State, left: C::Budget) -> Result<(), SearchError> {
        let state = self.numbering.number(state)?;
        let best = match self.best.get_mut(state as usize) {
            Some(best) => best,
            None => meet(&mut self.best),
        };
        if left > *best {
            *best = left;
            self.queue.push(Entry { left, state });
            if self.memory != Memory::Nothing {
                self.trail.note(self.from, state as usize, false)?;
            }
        } else if self.memory == Memory::AllRoutes && left == *best {
            self.trail.note(self.from, state as usize, true)?;
        }
        Ok(())
    }
}

/// Makes room for a state that a hashed space has just numbered.
#[cold]
fn meet<B: Default>(best: &mut Vec<B>) -> &mut B {
    let state = best.len();
    best.push(B::default());
    &mut best[state]
}
