//! The cases as Cargo's tests, for plain `cargo test` and `cargo insta test`, which come here from `tests/harness.rs`.

use crate::test::case::Examiner;
use crate::test::case_test::{CaseFolder, CaseTest};
use anyhow::{anyhow, ensure, Result};
use board_run::workspace::{Program, Workspace};
use libtest_mimic::{Arguments, Trial};
use std::sync::{Arc, Mutex};

/// Run a package's cases for tests/harness.rs
#[derive(clap::Args)]
pub struct Harness {
    /// xtask stands for all
    package: String,
    /// What Cargo gave the test
    #[arg(last = true)]
    arguments: Vec<String>,
}

impl Harness {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        // A test may borrow nothing.
        let workspace: &'static Workspace = Box::leak(Box::new(Workspace::load()?));
        let is_asked_for =
            |program: &Program| [env!("CARGO_PKG_NAME"), &program.package.name].contains(&&*self.package);
        let mut trials = Vec::new();
        for program in workspace.solutions().filter(is_asked_for) {
            let examiner = Arc::new(Mutex::new(None));
            for test in CaseFolder::of(program).tests {
                let examiner = Arc::clone(&examiner);
                let name = test.name.clone();
                let run = move || Ok(try_one(program, &test, &examiner).map_err(|why| format!("{why:#}"))?);
                trials.push(Trial::test(name, run));
            }
        }
        let mut arguments = Arguments::from_iter(["cases".to_owned()].into_iter().chain(self.arguments));
        // A snapshot's assertion changes the environment.
        arguments.test_threads = Some(1);
        ensure!(!libtest_mimic::run(&arguments, trials).has_failed(), "not every case passed");
        Ok(())
    }
}

/// The program is built when its first case runs.
fn try_one(program: Program<'static>, test: &CaseTest, examiner: &Mutex<Option<Examiner<'static>>>) -> Result<()> {
    let case = test.case()?;
    let mut examiner = examiner.lock().map_err(|_| anyhow!("another case panicked"))?;
    let examiner = match &mut *examiner {
        Some(examiner) => examiner,
        None => examiner.insert(Examiner::new(program, program.launch("dev")?, false)?),
    };
    let passes = examiner.examine(case)?.passes(program.workspace.root())?;
    ensure!(passes, "if its new snapshot is right: cargo xtask test {} --update", program.name());
    Ok(())
}
