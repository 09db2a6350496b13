//! `test`: each program's cases and snapshots, then Cargo's own tests.

mod case;
pub mod harness;
mod scope;
mod snapshot;
mod suites;
mod trial;

use anyhow::{ensure, Result};
use board_run::console;
use board_run::interrupt;
use board_run::output::count;
use board_run::workspace::{Program, Workspace};
use case::Examiner;
use scope::Scope;
use snapshot::Change;
use std::path::Path;
use trial::CaseTest;

/// Run the cases, snapshots and own tests of every problem, or of one
#[derive(clap::Args)]
pub struct Test {
    /// A binary or example [default: all of them, and the library's tests]
    name: Option<String>,
    /// Also run what is slow: the bundles, the examples in the docs and the tests of these commands
    #[arg(long)]
    all: bool,
    /// Record new and changed snapshots. An output that differs from its .out file still fails
    #[arg(long)]
    update: bool,
    /// Show how each changed snapshot differs, and ask whether to accept it
    #[arg(long, conflicts_with = "update")]
    review: bool,
    /// Mend answer files that fail only because they lack a final newline or have CRLF line ends
    #[arg(long)]
    fix_newlines: bool,
}

/// How many cases and tests passed and failed.
#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Test {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let scope = Scope::new(&workspace, self.name.as_deref())?;
        let mut tally = Tally::default();
        for (program, executable) in scope.build()? {
            self.examine(program, &executable, &mut tally)?;
        }
        scope.name_what_is_left_out()?;
        // A unit test would hang on a solution that loops, so a case that fails ends the run.
        if tally.failed == 0 {
            suites::run(&scope, &self, &mut tally)?;
        }
        console::say(format!("{} passed, {} failed", tally.passed, tally.failed))?;
        ensure!(tally.failed == 0, "not every test passed");
        Ok(())
    }

    /// Runs one program's cases, and prints a line for them all or a report for each that fails.
    fn examine(&self, program: Program, executable: &Path, tally: &mut Tally) -> Result<()> {
        let mut examiner = Examiner::new(program, executable, self.fix_newlines)?;
        let trials = trial::all(program)?;
        let failed_before = tally.failed;
        for trial in &trials {
            let outcome = self.try_one(trial, &mut examiner);
            interrupt::check()?;
            match outcome {
                Ok(()) => tally.passed += 1,
                Err(fault) => {
                    tally.failed += 1;
                    console::say(format!("FAILED {}\n{fault:#}\n", trial.name))?;
                }
            }
        }
        if tally.failed > failed_before {
            return console::say(format!("To run it again: {} test {}", console::command(), program.name()));
        }
        let snapshots = trials.iter().filter(|trial| trial.has_snapshot()).count();
        console::say(format!(
            "ok  {}: {}, {}",
            program.name(),
            count(trials.len(), "case"),
            count(snapshots, "snapshot")
        ))
    }

    fn try_one(&self, trial: &CaseTest, examiner: &mut Examiner) -> Result<()> {
        let snapshot = examiner.examine(trial.case()?)?;
        if self.update {
            return snapshot.record();
        }
        let Some(Change(difference)) = snapshot.change()? else { return Ok(()) };
        let rerun = format!("{} test {}", console::command(), trial.program.name());
        ensure!(self.review, "{difference}If that is right: {rerun} --review, or --update to accept all");

        console::say(format!("{}\n{difference}Accept it? [y/N]", trial.name))?;
        let reply = console::read_line()?.trim().to_lowercase();
        ensure!(reply == "y" || reply == "yes", "its new snapshot was rejected");
        snapshot.record()
    }
}
