//! What follows the cases: the tests that Cargo runs, and the bundles.

use crate::test::scope::Scope;
use crate::test::{bundles, rerun, Tally};
use anyhow::Result;
use board_run::cargo::{self, TOOLS_PROFILE};
use board_run::console;
use board_run::output::count;
use board_run::workspace::Program;
use board_run::{interrupt, scratch};
use itertools::Itertools;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// A test that lacks a tool adds a line to the file that this variable names.
const SKIPPED: &str = "XTASK_SKIPPED";

struct Suites<'a> {
    scope: &'a Scope<'a>,
    /// Whether the slow ones run too.
    all: bool,
    scratch: &'a Path,
    tally: &'a mut Tally,
}

pub fn run(scope: &Scope, all: bool, tally: &mut Tally) -> Result<()> {
    let scratch = scratch::folder()?;
    let skipped = scratch.path().join(SKIPPED);
    std::fs::write(&skipped, "")?;

    let mut suites = Suites { scope, all, scratch: scratch.path(), tally };
    suites.own_tests()?;
    if all {
        suites.examples_in_docs()?;
        suites.bundles()?;
        suites.commands()?;
    }
    for reason in std::fs::read_to_string(&skipped)?.lines().unique() {
        console::say(format!("skipped {reason}"))?;
    }
    Ok(())
}

impl Suites<'_> {
    fn own_tests(&mut self) -> Result<()> {
        let selectors = self.scope.own_tests();
        if selectors.is_empty() {
            return Ok(());
        }
        let mut cargo = self.scope.cargo("test", &self.scope.packages());
        cargo.args(selectors);
        self.cargo_test("the tests in Rust", cargo)
    }

    fn examples_in_docs(&mut self) -> Result<()> {
        let mut packages = self.scope.packages();
        packages.retain(|package| package.targets.iter().any(|target| target.doctest));
        let is_an_example = self.scope.named.is_some_and(|program| program.target.is_example());
        if packages.is_empty() || is_an_example {
            return Ok(());
        }
        let mut cargo = self.scope.cargo("test", &packages);
        cargo.arg("--doc");
        self.cargo_test("the examples in the docs", cargo)
    }

    fn commands(&mut self) -> Result<()> {
        let workspace = self.scope.workspace;
        let mut packages = workspace.packages().iter().filter(|package| workspace.is_ours(package)).collect_vec();
        if packages.is_empty() || self.scope.named.is_some() {
            return Ok(());
        }
        if cfg!(windows) {
            packages.retain(|package| package.name != env!("CARGO_PKG_NAME"));
            console::say("skipped the tests of `test`, as Windows cannot link xtask again while it runs")?;
        }
        let mut cargo = self.scope.cargo("test", &packages);
        cargo.current_dir(workspace.root().join("xtask")).args(TOOLS_PROFILE).args(self.scope.tests_of(&packages));
        self.cargo_test("the commands", cargo)
    }

    fn cargo_test(&mut self, subject: &str, mut cargo: Command) -> Result<()> {
        cargo.args(["--quiet", "--no-fail-fast"]);
        cargo.env(SKIPPED, self.scratch.join(SKIPPED));
        let notice = format!("Testing {subject}.");
        let ended = cargo::with_notice_if_slow(&notice, || interrupt::output(&mut cargo, Stdio::piped()))?;

        let report = String::from_utf8_lossy(&ended.stdout);
        let passed = total(&report, "passed;");
        self.tally.passed += passed;
        if !ended.status.success() {
            self.tally.failed += total(&report, "failed;").max(1);
            return self.report_failure(subject, &ended, self.scope.named);
        }
        if passed == 0 {
            return Ok(());
        }
        console::say(format!("ok  {subject}: {}", count(passed, "test")))
    }

    fn bundles(&mut self) -> Result<()> {
        let failed_before = self.tally.failed;
        let ended = cargo::with_notice_if_slow("Testing the bundles.", || {
            bundles::try_all(&self.scope.programs, self.scratch)
        })?;
        for (program, ended) in ended {
            if ended.status.success() {
                self.tally.passed += 1;
            } else {
                self.tally.failed += 1;
                self.report_failure(&format!("the bundle of {}", program.name()), &ended, Some(program))?;
            }
        }
        if self.tally.failed > failed_before {
            return Ok(());
        }
        console::say(format!("ok  {}", count(self.scope.programs.len(), "bundle")))
    }

    fn report_failure(&self, subject: &str, ended: &Output, program: Option<Program>) -> Result<()> {
        let said = [&ended.stdout, &ended.stderr].map(|bytes| String::from_utf8_lossy(bytes.trim_ascii())).join("\n");
        let all = if self.all { " --all" } else { "" };
        console::say(format!("FAILED {subject}\n{}\n\nTo run it again: {}{all}", said.trim(), rerun(program)))
    }
}

/// The sum of the numbers before `outcome` in lines such as `test result: ok. 3 passed; 0 failed; …`.
fn total(report: &str, outcome: &str) -> usize {
    let results = report.lines().filter(|line| line.starts_with("test result:"));
    let pairs = results.flat_map(str::split_whitespace).tuple_windows();
    pairs.filter(|&(_, word)| word == outcome).filter_map(|(number, _)| number.parse::<usize>().ok()).sum()
}
