//! `test`: each program's cases and snapshots, then Cargo's own tests.

mod bundles;
mod case;
mod case_test;
pub mod harness;
mod scope;
mod snapshot;
mod suites;

use anyhow::{ensure, Result};
use board_cases::case::Case;
use board_cases::find;
use board_run::output::count;
use board_run::process::Launch;
use board_run::workspace::{Program, Workspace};
use board_run::{console, interrupt, paths};
use case::Examiner;
use case_test::{CaseFolder, CaseTest};
use scope::Scope;
use snapshot::INSTA_UPDATE;

/// Run the cases, snapshots and own tests of every problem, or of one
#[derive(clap::Args)]
pub struct Test {
    /// A binary or example [default: all of them, and the library's tests]
    name: Option<String>,
    /// Also run what is slow: the bundles, the examples in the docs and the tests of these commands
    #[arg(long)]
    all: bool,
    /// Record new and changed snapshots. An output that differs from its answer still fails
    #[arg(long)]
    update: bool,
    /// Show how each changed snapshot differs, and ask whether to accept it
    #[arg(long, conflicts_with = "update")]
    review: bool,
    /// Mend answer files that differ from the output only by a final newline or CRLF line ends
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
        if self.update {
            std::env::set_var(INSTA_UPDATE, "always");
            // A line for each file is enough, as nobody is asked.
            std::env::set_var("INSTA_OUTPUT", "minimal");
        } else if self.review {
            std::env::set_var(INSTA_UPDATE, "new");
        }
        let workspace = Workspace::load()?;
        let scope = Scope::new(&workspace, self.name.as_deref())?;
        let mut tally = Tally::default();
        scope.build_each(|program, launch| self.examine(program, launch, &mut tally))?;
        if scope.left_out > 0 {
            console::say(format!("skipped {} without a folder in tests", count(scope.left_out, "program")))?;
        }
        // A unit test would hang on a solution that loops, so a case that fails ends the run.
        if tally.failed == 0 {
            suites::run(&scope, self.all, &mut tally)?;
        }
        console::say(format!("{} passed, {} failed", tally.passed, tally.failed))?;
        ensure!(tally.failed == 0, "not every test passed");
        Ok(())
    }

    /// Runs one program's cases, and prints a line for them all or a report for each that fails.
    fn examine(&self, program: Program, launch: Launch, tally: &mut Tally) -> Result<()> {
        let mut examiner = Examiner::new(program, launch, self.fix_newlines)?;
        let CaseFolder { tests, left_out } = CaseFolder::of(program);
        let root = find::folder_of(program);
        paths::name_all(&format!("Not part of any case in {}", paths::shown(&root)), &left_out, &root)?;
        let failed_before = tally.failed;
        for test in &tests {
            let outcome = self.try_one(program, test, &mut examiner);
            interrupt::check()?;
            match outcome {
                Ok(()) => tally.passed += 1,
                Err(fault) => {
                    tally.failed += 1;
                    console::say(format!("FAILED {}\n{fault:#}\n", test.name))?;
                }
            }
        }
        if tally.failed > failed_before {
            return console::say(format!("To run it again: {}", rerun(Some(program))));
        }
        let snapshots = tests.iter().flat_map(CaseTest::case).map(Case::snapshot).filter(|file| file.exists()).count();
        let (cases, snapshots) = (count(tests.len(), "case"), count(snapshots, "snapshot"));
        console::say(format!("ok  {}: {cases}, {snapshots}", program.name()))
    }

    fn try_one(&self, program: Program, test: &CaseTest, examiner: &mut Examiner) -> Result<()> {
        let snapshot = examiner.examine(test.case()?)?;
        if snapshot.passes(program.workspace.root())? {
            return Ok(());
        }
        let rerun = rerun(Some(program));
        ensure!(self.review, "if its new snapshot is right: {rerun} --review, or --update to accept all");

        console::say(format!("{} has this new snapshot. Accept it? [y/N]", test.name))?;
        let reply = console::read_line()?.trim().to_lowercase();
        ensure!(reply == "y" || reply == "yes", "its new snapshot was not accepted");
        snapshot.accept()
    }
}

/// The command that tests `program`, or else everything.
fn rerun(program: Option<Program>) -> String {
    match program {
        Some(program) => format!("{} test {}", console::command(), program.name()),
        None => format!("{} test", console::command()),
    }
}
