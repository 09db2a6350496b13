//! What a run amounts to.

use crate::run::compare::Comparison;
use crate::run::process::{Ending, Run};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    /// The case has no answer file, so it was not run.
    NoAnswer,
}

impl Verdict {
    /// The verdict on `run`, with the reason for any but AC.
    pub fn of(run: &Run, answer: &[u8], comparison: Comparison) -> (Self, Option<String>) {
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::Stalled => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded => Self::WrongAnswer,
            Ending::Exited(_) if !run.succeeded() => Self::RuntimeError,
            Ending::Exited(_) => {
                let difference = comparison.first_difference(answer, &run.stdout);
                return difference.map_or((Self::Accepted, None), |at| (Self::WrongAnswer, Some(at.to_string())));
            }
        };
        (verdict, Some(run.describe_ending()))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::NoAnswer => "without an answer",
        }
    }
}
