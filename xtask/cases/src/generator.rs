//! Inputs from a generator, by seed or from the choices that it made before.

use anyhow::{ensure, Result};
use board_run::limits::Limits;
use board_run::process::{Launch, Run};
use board_run::workspace::{Program, GENERATOR_SUFFIX};
use itertools::Itertools;

pub enum Generator {
    /// A problem's `NAME-generator`.
    Own(Launch),
    /// Any program that takes a seed as its argument.
    Foreign(Launch),
}

#[derive(Clone)]
pub struct Generated {
    pub input: Vec<u8>,
    /// Empty if the generator does not use the `Picker`.
    pub choices: Vec<u64>,
}

impl Generator {
    /// Builds the example `NAME-generator`, if there is one.
    pub fn of(program: Program) -> Result<Option<Self>> {
        let Some(generator) = program.companion(GENERATOR_SUFFIX) else { return Ok(None) };
        // Unoptimised, because it then shares its dependencies with the tests.
        Ok(Some(Self::Own(generator.launch("dev")?)))
    }

    /// Each seed follows from the last, so any input can be made again as the first.
    pub fn seeds(&self, first: u64) -> impl Iterator<Item = u64> + '_ {
        std::iter::successors(Some(first), move |&seed| match self {
            Self::Own(_) => Some(fastrand::Rng::with_seed(seed).u64(..1 << 48)),
            // It may well read its seed into an `int`.
            Self::Foreign(_) => Some(seed.wrapping_add(1)),
        })
    }

    pub fn generate(&self, seed: u64) -> Result<Generated> {
        let run = self.run(&seed.to_string(), "")?;
        ensure!(run.succeeded(), "the generator failed on seed {seed}\n{}", run.describe_ending());
        match self {
            Self::Own(_) => Ok(run.into()),
            Self::Foreign(_) => Ok(Generated { input: run.stdout, choices: Vec::new() }),
        }
    }

    /// The input from `choices` and then zeros, unless the generator fails on them or takes over `most`.
    pub fn replay(&self, choices: &[u64], most: usize) -> Result<Option<Generated>> {
        let padded = choices.iter().pad_using(most, |_| &0).join(" ");
        let run = self.run("--replay", &padded)?;
        Ok(run.succeeded().then(|| run.into()))
    }

    fn run(&self, argument: &str, input: &str) -> Result<Run> {
        let (Self::Own(launch) | Self::Foreign(launch)) = self;
        launch.with_arguments(&[argument]).feed(input.as_bytes(), Limits::generous())
    }
}

impl From<Run> for Generated {
    fn from(run: Run) -> Self {
        let messages = String::from_utf8_lossy(&run.stderr);
        let numbers = messages.rsplit_once("choices:").map_or("", |(_, numbers)| numbers);
        let choices = numbers.split_whitespace().map_while(|number| number.parse().ok()).collect();
        Self { input: run.stdout, choices }
    }
}
