//! The loop of the forward questions.

use super::cost::{Measure, Unit};
use super::count::Counting;
use super::error::SearchError;
use super::flat::Flat;
use super::next::{Next, Receiver};
use super::space::Numbering;
use super::table::{Table, Values};
use std::fmt::Debug;

/// Settles the states in the order of their numbers.
pub(super) fn sweep<S: Flat, C: Measure, R: Merge<C, T>, T: Copy + Default>(
    space: S,
    starts: impl IntoIterator<Item = S::Point>,
    rule: R,
    at_start: T,
    mut steps: impl FnMut(S::Point, &mut Next<S, C, Sweep<R, T>>),
) -> Result<Table<S, T>, SearchError> {
    let values = Values::new(space.points())?;
    let mut next = Next::new(space, Sweep { rule, values, from: None, here: at_start });
    for start in starts {
        next.start(start)?;
    }
    for number in 0..next.receiver.values.len() {
        let Some(here) = next.receiver.values.get(number) else { continue };
        (next.receiver.from, next.receiver.here) = (Some(number), here);
        steps(next.space.point(number as u32), &mut next);
        next.check()?;
    }
    Ok(Table { space: next.0.space, values: next.0.receiver.values })
}

pub struct Sweep<R, T> {
    rule: R,
    values: Values<T>,
    /// The number and the value of the state whose steps are being taken. A start comes from none.
    from: Option<usize>,
    here: T,
}

impl<S: Flat, C: Measure, R: Merge<C, T>, T: Copy + Default> Receiver<S, C> for Sweep<R, T> {
    #[inline]
    fn receive(&mut self, space: &mut S, state: S::Point, price: C::Total) -> Result<(), SearchError> {
        space.admit(state)?;
        let to = space.points_before(state);
        let value = match self.from {
            None => self.here,
            Some(from) if from < to => self.rule.merge(self.values.get(to), self.here, price),
            Some(from) => return Err(backward(space.point(from as u32), state)),
        };
        self.values.set(to, value);
        Ok(())
    }
}

#[cold]
fn backward<State: Debug>(from: State, to: State) -> SearchError {
    SearchError::new(format!("the step from {from:?} to {to:?} does not go forward"))
}

/// What a step does to the value of the state that it reaches.
pub trait Merge<C: Measure, T> {
    fn merge(&self, there: Option<T>, here: T, price: C::Total) -> T;
}

pub struct Least;

impl<C: Measure> Merge<C, C::Total> for Least {
    #[inline]
    fn merge(&self, there: Option<C::Total>, here: C::Total, price: C::Total) -> C::Total {
        let cost = C::join(here, price);
        match there {
            Some(least) if least < cost => least,
            _ => cost,
        }
    }
}

impl Merge<Unit, u64> for Counting {
    #[inline]
    fn merge(&self, there: Option<u64>, here: u64, _: u32) -> u64 {
        self.add(there.unwrap_or(0), here)
    }
}
