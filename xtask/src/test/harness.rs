//! The cases as Cargo's tests, for `tests/harness.rs`. Here insta itself compares, so `cargo insta` works on them.

use crate::test::case::Examiner;
use crate::test::snapshot::Snapshot;
use crate::test::trial::{self, CaseTest};
use anyhow::{anyhow, ensure, Result};
use board_run::workspace::{Program, Workspace};
use itertools::Itertools;
use std::collections::hash_map::{Entry, HashMap};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

/// With this variable set, `tests/harness.rs` has no tests, so that Cargo can run the others without repeating these.
pub const CASES_ARE_DONE: &str = "XTASK_CASES_ARE_DONE";

/// Run a package's cases for tests/harness.rs
#[derive(clap::Args)]
pub struct Harness {
    /// xtask stands for all
    package: String,
    /// What Cargo gave the test
    #[arg(last = true)]
    arguments: Vec<String>,
}

/// By the name of the program, which is built when its first case runs.
type Examiners = Arc<Mutex<HashMap<&'static str, Examiner>>>;

impl Harness {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        // A test may borrow nothing.
        let workspace: &'static Workspace = Box::leak(Box::new(Workspace::load()?));
        let is_asked_for =
            |program: &Program| [env!("CARGO_PKG_NAME"), &program.package.name].contains(&&*self.package);
        let trials: Vec<_> = workspace.solutions().filter(is_asked_for).map(trial::all).flatten_ok().try_collect()?;

        let examiners = Examiners::default();
        let tests = trials.into_iter().map(|trial| {
            let examiners = Arc::clone(&examiners);
            let name = trial.name.clone();
            libtest_mimic::Trial::test(name, move || Ok(try_one(&trial, &examiners).map_err(|why| format!("{why:#}"))?))
        });
        let arguments = libtest_mimic::Arguments::from_iter(["cases".to_owned()].into_iter().chain(self.arguments));
        ensure!(!libtest_mimic::run(&arguments, tests.collect()).has_failed(), "not every case passed");
        Ok(())
    }
}

fn try_one(trial: &CaseTest<'static>, examiners: &Examiners) -> Result<()> {
    let case = trial.case()?;
    let program = trial.program;
    let mut examiners = examiners.lock().map_err(|_| anyhow!("another case panicked"))?;
    let examiner = match examiners.entry(program.name()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(unknown) => {
            unknown.insert(Examiner::new(program, &program.build_with("dev")?.executable, false)?)
        }
    };
    let snapshot = examiner.examine(case)?;
    if !snapshot.is_checked() {
        return Ok(());
    }
    let compared = catch_unwind(AssertUnwindSafe(|| assert_with_insta(&snapshot)));
    compared.map_err(|_| anyhow!("if this snapshot is right: cargo xtask test {} --update", program.name()))
}

fn assert_with_insta(Snapshot { file, text, .. }: &Snapshot) {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(file.with_file_name(""));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}
