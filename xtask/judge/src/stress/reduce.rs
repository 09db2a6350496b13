//! From the first failure to a small one.

use crate::stress::pair::{Failure, ProgramPair};
use crate::stress::shrink::shrink;
use anyhow::Result;
use board_cases::generator::Generator;
use std::time::{Duration, Instant};

/// Each try at a program that hangs costs its whole time limit, so everything here needs an end.
const SEARCHING_TIME: Duration = Duration::from_secs(5);
const REPEATING_TIME: Duration = Duration::from_secs(2);
const FURTHER_INPUTS: usize = 300;
const REPEATS: usize = 5;

/// Holds the smallest failure so far at every moment, so that an error or Ctrl-C loses nothing.
pub struct Reducer<'a> {
    pub pair: &'a ProgramPair,
    pub generator: &'a Generator,
    pub smallest: Failure,
    /// The seed that leads to `smallest`.
    pub seed: u64,
}

pub enum Extent {
    /// Nothing more could be taken away.
    Shrunk,
    OutOfTime,
    /// The generator's inputs cannot be shrunk, so this many more were tried.
    Searched(usize),
    /// The same input does not always fail.
    Flaky,
}

impl Reducer<'_> {
    pub fn reduce(&mut self) -> Result<Extent> {
        if !self.repeats()? {
            return Ok(Extent::Flaky);
        }
        let extent = if self.smallest.case.choices.is_empty() {
            self.search()?
        } else if shrink(self.pair, self.generator, &mut self.smallest)? {
            Extent::Shrunk
        } else {
            Extent::OutOfTime
        };
        Ok(if self.repeats()? { extent } else { Extent::Flaky })
    }

    fn repeats(&self) -> Result<bool> {
        let began = Instant::now();
        for _ in 0..REPEATS {
            if self.pair.fails_like(&self.smallest, self.smallest.case.clone())?.is_none() {
                return Ok(false);
            }
            if began.elapsed() > REPEATING_TIME {
                break;
            }
        }
        Ok(true)
    }

    fn search(&mut self) -> Result<Extent> {
        let began = Instant::now();
        let mut tried = 0;
        for seed in self.generator.seeds(self.seed).skip(1).take(FURTHER_INPUTS) {
            if began.elapsed() > SEARCHING_TIME {
                break;
            }
            tried += 1;
            let case = self.generator.generate(seed)?;
            if case.input.len() >= self.smallest.case.input.len() {
                continue;
            }
            if let Some(found) = self.pair.fails_like(&self.smallest, case)? {
                self.smallest = found;
                self.seed = seed;
            }
        }
        Ok(Extent::Searched(tried))
    }
}
