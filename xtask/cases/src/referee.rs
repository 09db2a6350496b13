//! How an output is weighed: by a checker, or else by comparing it with the answer.

use crate::checker::style::Style;
use crate::checker::Checker;
use crate::compare::Comparison;
use crate::declared::DeclaredJudge;
use crate::verdict::Fault;
use anyhow::{ensure, Context, Result};
use board_run::manifest::{self, Amount};
use board_run::process::{Input, Run};
use board_run::workspace::{Program, CHECKER_SUFFIX};
use board_run::{paths, text};
use std::path::Path;

pub enum Referee {
    Checker(Checker),
    Comparison { by: Comparison, tolerance: Option<f64> },
}

#[derive(clap::Args, Clone, Default)]
pub struct RefereeFlags {
    /// How to compare an output with its answer [default: the manifest's, or lines]
    #[arg(long, value_name = "BY")]
    compare: Option<Comparison>,
    /// Accept a number that is this close to the answer's, absolutely or relatively: 1e-6
    #[arg(long, value_name = "ERROR")]
    tolerance: Option<Amount>,
    /// Let this command or source file decide. A Kattis validator's flags go after its file [default: the manifest's, or the example NAME-checker]
    #[arg(long, value_name = "COMMAND")]
    pub checker: Option<String>,
    /// How the checker is called, and how it answers [default: the manifest's, or testlib if no other fits]
    #[arg(long, value_name = "STYLE")]
    pub checker_style: Option<Style>,
}

impl RefereeFlags {
    /// `fallback` holds where neither a flag nor the manifest speaks.
    pub fn resolve(&self, program: Option<Program>, fallback: Comparison) -> Result<Referee> {
        let declared: DeclaredJudge = manifest::read(program, "judge")?;
        if let Some(checker) = self.checker(program, &declared).context("the checker failed")? {
            return Ok(Referee::Checker(checker));
        }
        ensure!(self.checker_style.is_none(), "--checker-style needs a checker: give --checker");
        let tolerance = match self.compare {
            Some(Comparison::Exact) => self.tolerance,
            _ => self.tolerance.or(declared.tolerance),
        };
        let usual = if tolerance.is_some() { Comparison::Tokens } else { fallback };
        let by = self.compare.or(declared.compare).unwrap_or(usual);
        ensure!(by != Comparison::Exact || tolerance.is_none(), "an exact comparison cannot have a tolerance");
        Ok(Referee::Comparison { by, tolerance: tolerance.map(|Amount(tolerance)| tolerance) })
    }

    fn checker(&self, program: Option<Program>, declared: &DeclaredJudge) -> Result<Option<Checker>> {
        let style = self.checker_style.or(declared.checker_style);
        if let Some(command) = &self.checker {
            return Checker::new(command, &paths::current_folder(), style).map(Some);
        }
        let Some(program) = program else { return Ok(None) };
        if let Some(command) = &declared.checker {
            return Checker::new(command, program.folder(), style).map(Some);
        }
        // A binary of that name is another problem's solution.
        let example = program.companion(CHECKER_SUFFIX).filter(|checker| checker.target.is_example());
        let Some(example) = example else { return Ok(None) };
        // Unoptimised, because it then shares its dependencies with the tests.
        Ok(Some(Checker::built(example.name(), example.launch("dev")?, style.unwrap_or_default())))
    }
}

impl Referee {
    /// An answer file, as plain UTF-8 unless its very bytes matter.
    pub fn read_answer(&self, file: &Path) -> Result<Vec<u8>> {
        let saved = text::read(file)?;
        let is_exact = matches!(self, Self::Comparison { by: Comparison::Exact, .. });
        Ok(if is_exact { saved } else { text::unwrap_encoding(&saved) })
    }

    /// `None` if the run is accepted. A checker's own failure is an error.
    pub fn fault(&self, input: Input, run: &Run, answer: &[u8]) -> Result<Option<Fault>> {
        if let Some(fault) = Fault::of(run) {
            return Ok(Some(fault));
        }
        self.weigh(input, &run.stdout, answer)
    }

    /// `None` if `output` is right.
    pub fn weigh(&self, input: Input, output: &[u8], answer: &[u8]) -> Result<Option<Fault>> {
        match self {
            Self::Checker(checker) => checker.fault(input, output, answer),
            Self::Comparison { by, tolerance } => {
                let difference = by.first_difference_beyond(*tolerance, answer, output);
                Ok(difference.map(|difference| Fault::wrong_answer(difference.to_string())))
            }
        }
    }

    /// A sentence for the user, unless outputs are simply compared.
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::Checker(checker) => Some(format!("Outputs are checked by {}, not compared.", checker.name)),
            Self::Comparison { tolerance, .. } => tolerance.map(|error| format!("Numbers may be off by {error:e}.")),
        }
    }
}
