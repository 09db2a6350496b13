//! What a run amounts to.

use board_run::process::{Ending, Run};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

/// Why a run is not accepted.
pub struct Fault {
    pub verdict: Verdict,
    /// Indented, and safe to print.
    pub reason: String,
    /// The part of the case's marks that a checker gives it all the same, from 0 to 1.
    pub share: f64,
}

impl Fault {
    /// The fault of a run that left no output worth weighing.
    pub fn of(run: &Run) -> Option<Self> {
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::Stalled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::WrongAnswer,
            Ending::Exited(0) => {
                let file = run.missing_file.as_ref()?;
                return Some(Self::wrong_answer(match run.new_files.iter().take(3).join(", ").as_str() {
                    "" => format!("    it did not write {file}, and standard output does not count"),
                    others => format!("    it did not write {file}, but wrote {others}"),
                }));
            }
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
        };
        Some(Self { verdict, reason: run.describe_ending(), share: 0.0 })
    }

    pub fn wrong_answer(reason: String) -> Self {
        Self { verdict: Verdict::WrongAnswer, reason, share: 0.0 }
    }
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }
}
