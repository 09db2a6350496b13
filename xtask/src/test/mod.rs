//! `cargo xtask test`: the cases, Cargo's other tests, then the bundles.

mod case;
pub mod harness;

use anyhow::{ensure, Context, Result};
use board_run::console::Console;
use board_run::output::say;
use board_run::scratch;
use board_run::workspace::{Program, Workspace};
use itertools::Itertools;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const THIS_PACKAGE: &str = env!("CARGO_PKG_NAME");
/// The name that a manifest gives to `tests/harness.rs`.
const HARNESS_TARGET: &str = "cases";

/// Run the whole test suite, or one problem's, and check that the bundles replay its cases
#[derive(clap::Args)]
pub struct Test {
    /// A binary or example of the workspace [default: everything]
    name: Option<String>,
    /// Record new and changed snapshots. An output that differs from its .out file still fails
    #[arg(long)]
    update: bool,
    /// Mend answer files that fail only because they lack a final newline or have CRLF line ends
    #[arg(long)]
    fix_newlines: bool,
}

impl Test {
    pub fn run(self, console: &Console) -> Result<()> {
        let workspace = Workspace::load(console)?;
        let scratch = scratch::folder()?;
        let suite = Suite {
            flags: &self,
            workspace: &workspace,
            xtask: std::env::current_exe()?,
            skipped: scratch.path().join("skipped"),
        };
        std::fs::write(&suite.skipped, "")?;
        let programs = match &self.name {
            Some(name) => {
                let program = workspace.program(name)?;
                suite.test_one(program)?;
                vec![program]
            }
            None => {
                suite.test_all()?;
                workspace.problems()
            }
        };

        for program in programs {
            let mut bundle = Command::new(&suite.xtask);
            pass(bundle.args(["bundle", program.name(), "--output"]).arg(scratch.path().join("bundle.rs")))?;
        }
        for reason in std::fs::read_to_string(&suite.skipped)?.lines().unique() {
            say(format!("skipped {reason}"))?;
        }
        say("all tests passed")
    }
}

/// The cases come first and a failure there ends it, because a unit test would hang on a solution that loops.
struct Suite<'a> {
    flags: &'a Test,
    workspace: &'a Workspace,
    xtask: PathBuf,
    /// A test that cannot run here adds a line to this file.
    skipped: PathBuf,
}

impl Suite<'_> {
    fn test_one(&self, program: Program) -> Result<()> {
        self.check_has_cases(program)?;
        let package = ["--package", program.package.name.as_str()];
        if program.target.is_example() {
            return pass(self.cases(&package).arg(format!("{}/", program.name())));
        }
        pass(&mut self.cases(&package))?;
        pass(&mut self.all_but_cases(&package))
    }

    fn test_all(&self) -> Result<()> {
        // Together they would change xtask's features and relink it, which Windows forbids while it runs.
        let others = ["--workspace", "--exclude", THIS_PACKAGE];
        let packages = self.workspace.packages();
        if packages.iter().flat_map(|package| &package.targets).any(|target| target.name == HARNESS_TARGET) {
            pass(&mut self.cases(&others))?;
        }
        pass(&mut self.all_but_cases(&others))?;
        if packages.iter().any(|package| package.name == THIS_PACKAGE) {
            pass(&mut self.cargo_test(&["--package", THIS_PACKAGE]))?;
        }
        Ok(())
    }

    /// Cargo would pass a run of no tests.
    fn check_has_cases(&self, program: Program) -> Result<()> {
        let name = program.name();
        ensure!(program.case_folder().is_dir(), "{name} has no cases: add them to tests/{name}");
        let mut cargo = self.cases(&["--package", program.package.name.as_str()]);
        let listed = cargo.args(["--", "--list"]).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        ensure!(listed.status.success(), "the tests of {name} do not build");
        ensure!(
            String::from_utf8_lossy(&listed.stdout).lines().any(|test| test.starts_with(&format!("{name}/"))),
            "the harness does not reach {name}: make it its package's main binary, or a file in examples/"
        );
        Ok(())
    }

    fn cases(&self, packages: &[&str]) -> Command {
        let mut cargo = self.cargo_test(packages);
        cargo.args(["--test", HARNESS_TARGET]);
        if self.flags.fix_newlines {
            cargo.env(case::FIX_NEWLINES, "1");
        }
        cargo
    }

    fn all_but_cases(&self, packages: &[&str]) -> Command {
        let mut cargo = self.cargo_test(packages);
        cargo.env(harness::CASES_ARE_DONE, "1");
        cargo
    }

    fn cargo_test(&self, packages: &[&str]) -> Command {
        let mut cargo = self.workspace.cargo();
        cargo.args(["test", "--no-fail-fast"]).args(packages);
        cargo.env("INSTA_UPDATE", if self.flags.update { "always" } else { "no" });
        cargo.env("XTASK", &self.xtask).env("XTASK_SKIPPED", &self.skipped);
        cargo
    }
}

fn pass(cargo: &mut Command) -> Result<()> {
    let status = cargo.status().context("cannot run cargo")?;
    ensure!(status.success(), "the build or a test failed, as shown above");
    Ok(())
}
