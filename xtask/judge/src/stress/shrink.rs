//! Makes a generator's choices fewer and smaller for as long as the input still fails.

use crate::stress::pair::{Failure, ProgramPair};
use anyhow::Result;
use board_cases::generator::Generator;
use itertools::{iproduct, Itertools};
use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(30);
const SHORT_RUN: usize = 8;

/// Keeps the smallest failure so far in `smallest`. Tells whether it finished in time.
pub fn shrink(pair: &ProgramPair, generator: &Generator, smallest: &mut Failure) -> Result<bool> {
    let mut shrinker = Shrinker { pair, generator, smallest, tried: HashSet::new(), began: Instant::now() };
    shrinker.accepts(Vec::new())?;
    loop {
        let before = shrinker.best().to_vec();
        let halves = std::iter::successors(Some(before.len() / 2), |length| Some(length / 2));
        shrinker.cut_runs(halves.take_while(|&length| length > SHORT_RUN))?;
        shrinker.cut_first_items()?;
        shrinker.cut_runs((1..=SHORT_RUN).rev())?;
        shrinker.lower()?;
        if shrinker.best() == before {
            return Ok(shrinker.has_time());
        }
    }
}

struct Shrinker<'a> {
    pair: &'a ProgramPair,
    generator: &'a Generator,
    smallest: &'a mut Failure,
    tried: HashSet<Vec<u64>>,
    began: Instant,
}

impl Shrinker<'_> {
    fn best(&self) -> &[u64] {
        &self.smallest.case.choices
    }

    fn has_time(&self) -> bool {
        self.began.elapsed() < SHRINKING_TIME
    }

    fn accepts(&mut self, candidate: Vec<u64>) -> Result<bool> {
        let Some(case) = self.generator.replay(&candidate, self.best().len())? else { return Ok(false) };
        // Shorter first, then smaller: an order without endless descents.
        let is_simpler = (case.choices.len(), &case.choices[..]) < (self.best().len(), self.best());
        if !is_simpler || !self.tried.insert(case.choices.clone()) {
            return Ok(false);
        }
        let Some(found) = self.pair.fails_like(self.smallest, case)? else { return Ok(false) };
        *self.smallest = found;
        Ok(true)
    }

    /// Cuts out or zeroes runs of these lengths: short ones at every place, and long ones end to end.
    fn cut_runs(&mut self, lengths: impl Iterator<Item = usize>) -> Result<()> {
        for length in lengths {
            let stride = if length > SHORT_RUN { length } else { 1 };
            let mut start = 0;
            while start + length <= self.best().len() && self.has_time() {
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
        let mut zeroed = self.best().to_vec();
        zeroed[run].fill(0);
        if zeroed == self.best() {
            return Ok(false);
        }
        self.accepts(zeroed)
    }

    fn without(&self, run: Range<usize>) -> Vec<u64> {
        [&self.best()[..run.start], &self.best()[run.end..]].concat()
    }

    /// Cuts from just after the opening count to every place in turn, since an input's cases can have any length.
    fn cut_first_items(&mut self) -> Result<()> {
        for (kept, resume) in iproduct!(1..=2, (SHORT_RUN..self.best().len()).rev()) {
            if !self.has_time() || self.accepts(self.without(kept..resume))? {
                break;
            }
        }
        Ok(())
    }

    /// Lowers each choice alone, then with the near ones that a fault may tie it to, such as a start and its goal.
    fn lower(&mut self) -> Result<()> {
        let alone = (0..self.best().len()).map(|place| vec![place]);
        let pairs = iproduct!(0..self.best().len(), 1..=4).map(|(place, gap)| vec![place, place + gap]);
        let runs = iproduct!(0..self.best().len(), 3..=5).map(|(place, length)| (place..place + length).collect_vec());
        for places in alone.chain(pairs).chain(runs) {
            self.lower_together(&places)?;
        }
        Ok(())
    }

    fn lower_together(&mut self, places: &[usize]) -> Result<()> {
        let mut step = self.least_at(places);
        while step > 0 && self.has_time() {
            let mut candidate = self.best().to_vec();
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
        let choices = places.iter().map(|&place| self.best().get(place).copied().unwrap_or(0));
        choices.min().unwrap_or(0)
    }
}
