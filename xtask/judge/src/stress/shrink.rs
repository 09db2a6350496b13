//! Makes a generator's choices fewer and smaller for as long as the input still fails.

use anyhow::Result;
use itertools::{iproduct, Itertools};
use std::ops::Range;

const SHORT_RUN: usize = 8;

/// What the generator made of some choices.
pub enum Outcome {
    /// It still fails. These are the choices that it really took, and they are [simpler](is_simpler).
    Fails(Vec<u64>),
    Passes,
    /// The time for shrinking is used up.
    GiveUp,
}

pub fn shrink(choices: Vec<u64>, attempt: impl FnMut(&[u64]) -> Result<Outcome>) -> Result<()> {
    let mut shrinker = Shrinker { best: choices, attempt, has_given_up: false };
    shrinker.accepts(Vec::new())?;
    loop {
        let before = shrinker.best.clone();
        let halves = std::iter::successors(Some(before.len() / 2), |length| Some(length / 2));
        shrinker.cut_runs(halves.take_while(|&length| length > SHORT_RUN))?;
        shrinker.cut_first_items()?;
        shrinker.cut_runs((1..=SHORT_RUN).rev())?;
        shrinker.lower()?;
        if shrinker.best == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    best: Vec<u64>,
    attempt: F,
    has_given_up: bool,
}

/// Shorter first, then smaller: an order without endless descents.
pub fn is_simpler(choices: &[u64], than: &[u64]) -> bool {
    (choices.len(), choices) < (than.len(), than)
}

impl<F: FnMut(&[u64]) -> Result<Outcome>> Shrinker<F> {
    fn accepts(&mut self, candidate: Vec<u64>) -> Result<bool> {
        if self.has_given_up {
            return Ok(false);
        }
        match (self.attempt)(&candidate)? {
            Outcome::Fails(taken) => {
                self.best = taken;
                Ok(true)
            }
            Outcome::Passes => Ok(false),
            Outcome::GiveUp => {
                self.has_given_up = true;
                Ok(false)
            }
        }
    }

    /// Cuts out or zeroes runs of these lengths: short ones at every place, and long ones end to end.
    fn cut_runs(&mut self, lengths: impl Iterator<Item = usize>) -> Result<()> {
        for length in lengths {
            let stride = if length > SHORT_RUN { length } else { 1 };
            let mut start = 0;
            while start + length <= self.best.len() && !self.has_given_up {
                if !self.cut_or_zero(start..start + length)? {
                    start += stride;
                }
            }
        }
        Ok(())
    }

    fn cut_or_zero(&mut self, run: Range<usize>) -> Result<bool> {
        if self.accepts(self.without(run.clone()))? {
            return Ok(true);
        }
        let mut zeroed = self.best.clone();
        zeroed[run].fill(0);
        if zeroed == self.best {
            return Ok(false);
        }
        self.accepts(zeroed)
    }

    fn without(&self, run: Range<usize>) -> Vec<u64> {
        [&self.best[..run.start], &self.best[run.end..]].concat()
    }

    /// Cuts from just after the opening count to every place in turn, since an input's cases can have any length.
    fn cut_first_items(&mut self) -> Result<()> {
        for (kept, resume) in iproduct!(1..=2, (SHORT_RUN..self.best.len()).rev()) {
            if self.has_given_up || self.accepts(self.without(kept..resume))? {
                break;
            }
        }
        Ok(())
    }

    /// Lowers each choice alone, then with the near ones that a fault may tie it to, such as a start and its goal.
    fn lower(&mut self) -> Result<()> {
        let alone = (0..self.best.len()).map(|place| vec![place]);
        let pairs = iproduct!(0..self.best.len(), 1..=4).map(|(place, gap)| vec![place, place + gap]);
        let runs = iproduct!(0..self.best.len(), 3..=5).map(|(place, length)| (place..place + length).collect_vec());
        for places in alone.chain(pairs).chain(runs) {
            self.lower_together(&places)?;
        }
        Ok(())
    }

    fn lower_together(&mut self, places: &[usize]) -> Result<()> {
        let mut step = self.least_at(places);
        while step > 0 && !self.has_given_up {
            let mut candidate = self.best.clone();
            for &place in places {
                candidate[place] -= step;
            }
            if self.accepts(candidate)? {
                step = step.min(self.least_at(places));
            } else if step == 3 {
                // 2 is always tried, because a fault can depend on the colour of a square.
                step = 2;
            } else {
                step /= 2;
            }
        }
        Ok(())
    }

    /// A place past the end counts as 0.
    fn least_at(&self, places: &[usize]) -> u64 {
        let choices = places.iter().map(|&place| self.best.get(place).copied().unwrap_or(0));
        choices.min().unwrap_or(0)
    }
}
