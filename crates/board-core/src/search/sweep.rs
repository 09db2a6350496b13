//! The loop of the forward questions.

use super::cost::{Measure, Unit};
use super::count::Counting;
use super::error::SearchError;
use super::flat::Flat;
use super::next::{Next, Receiver};
use super::space::Numbering;
use super::table::{Table, Values};
use crate::error::wording;

/// Settles the states in the order of their numbers.
pub(super) fn sweep<S: Flat, C: Measure, R: Merge<C, T>, T: Copy + Default>(
    mut space: S,
    starts: impl IntoIterator<Item = S::Point>,
    rule: R,
    at_start: T,
    mut steps: impl FnMut(S::Point, &mut Next<S, C, Sweep<R, T>>),
) -> Result<Table<S, T>, SearchError> {
    let mut values = Values::new(space.points())?;
    for start in starts {
        let number = space.admit(start)?.number();
        if !space.blocks(start) {
            values.set(number, at_start);
        }
    }
    let mut next = Next::new(space, Sweep { rule, values, from: 0, here: at_start });
    for number in 0..next.receiver.values.len() {
        let Some(here) = next.receiver.values.get(number) else { continue };
        (next.receiver.from, next.receiver.here) = (number, here);
        steps(next.space.point(number as u32), &mut next);
        next.check()?;
    }
    Ok(Table { space: next.0.space, values: next.0.receiver.values })
}

pub struct Sweep<R, T> {
    rule: R,
    values: Values<T>,
    /// The number and the value of the state whose steps are being taken.
    from: usize,
    here: T,
}

impl<S: Flat, C: Measure, R: Merge<C, T>, T: Copy + Default> Receiver<S, C> for Sweep<R, T> {
    #[inline(always)]
    fn receive_quickly(&mut self, space: &S, state: &S::Point, price: C::Total) -> bool {
        match space.place(0, *state) {
            Some(to) if to > self.from && !space.blocks(*state) => {
                self.rule.merge(&mut self.values, to, self.here, price);
            }
            _ => return false,
        }
        true
    }

    fn receive(&mut self, space: &mut S, to: S::Point, _: C::Total) -> Result<(), SearchError> {
        space.admit(to)?;
        let from = space.numbered(self.from);
        Err(SearchError::new(wording(format_args!("the step from {from:?} to {to:?} does not go forward"))))
    }
}

/// What a step does to the value of the state that it reaches.
pub trait Merge<C: Measure, T> {
    fn merge(&self, values: &mut Values<T>, to: usize, here: T, price: C::Total);
}

pub struct Least;

impl<C: Measure> Merge<C, C::Total> for Least {
    #[inline]
    fn merge(&self, costs: &mut Values<C::Total>, to: usize, here: C::Total, price: C::Total) {
        costs.try_lower(to, C::join(here, price));
    }
}

impl Merge<Unit, u64> for Counting {
    #[inline]
    fn merge(&self, routes: &mut Values<u64>, to: usize, here: u64, _: u32) {
        routes.set(to, self.add(routes.get(to).unwrap_or(0), here));
    }
}
