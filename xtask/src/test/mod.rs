//! `cargo xtask test`: Cargo's tests, then the bundles.

use crate::bundle::Bundler;
use crate::output::say;
use crate::run::scratch;
use crate::workspace::{Program, Workspace};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::process::Stdio;

/// Run the whole test suite, or one problem's, and check that the bundles replay its cases
#[derive(clap::Args)]
pub struct Test {
    /// A binary or example of the workspace [default: everything]
    name: Option<String>,
    /// Record new and changed snapshots. An output that differs from its .out file still fails
    #[arg(long)]
    update: bool,
}

impl Test {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let scratch = scratch::folder()?;
        let skipped = scratch.path().join("skipped");
        std::fs::write(&skipped, "")?;
        let test = |selection: &[&str]| -> Result<()> {
            let mut cargo = workspace.cargo();
            cargo.env("INSTA_UPDATE", if self.update { "always" } else { "no" });
            cargo.env("XTASK_SKIPPED", &skipped);
            let status = cargo.args(["test", "--no-fail-fast"]).args(selection).status().context("cannot run cargo")?;
            ensure!(status.success(), "the build or a test failed, as shown above");
            Ok(())
        };
        let programs = match self.name.as_deref().map(|name| workspace.program(name)).transpose()? {
            Some(program) => {
                let filter = format!("{}/", program.name());
                let its_cases = ["--package", program.package.name.as_str(), "--test", "cases", "--", &filter];
                check_has_cases(program, &its_cases)?;
                test(if program.target.is_example() { &its_cases } else { &its_cases[..2] })?;
                vec![program]
            }
            None => {
                // Together they would change xtask's features and relink it, which Windows forbids while it runs.
                let this = env!("CARGO_PKG_NAME");
                test(&["--workspace", "--exclude", this])?;
                if workspace.packages().iter().any(|package| package.name == this) {
                    test(&["--package", this])?;
                }
                workspace.problems()
            }
        };
        let mut bundler = Bundler::new(None, None)?;
        for program in programs {
            say(format!("bundle of {}: {}", program.name(), bundler.bundle(program)?.report))?;
        }
        for reason in std::fs::read_to_string(&skipped)?.lines().unique() {
            say(format!("skipped {reason}"))?;
        }
        say("all tests passed")
    }
}

/// Cargo would pass a run of no tests.
fn check_has_cases(program: Program, selection: &[&str]) -> Result<()> {
    let name = program.name();
    ensure!(program.case_folder().is_dir(), "{name} has no cases: add them to tests/{name}");
    let mut cargo = program.workspace.cargo();
    cargo.arg("test").args(selection).arg("--list").stderr(Stdio::inherit());
    let listed = cargo.output().context("cannot run cargo")?;
    ensure!(listed.status.success(), "the tests of {name} do not build");
    ensure!(
        String::from_utf8_lossy(&listed.stdout).lines().any(|test| test.starts_with(&format!("{name}/"))),
        "the harness does not reach {name}: make it its package's main binary, or a file in examples/"
    );
    Ok(())
}
