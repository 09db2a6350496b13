//! `cargo xtask test`: Cargo's tests, then the bundles.

use crate::bundle::Bundler;
use crate::output::say;
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};

/// Run the whole test suite, or one problem's, and check that the bundles replay its cases
#[derive(clap::Args)]
pub struct Test {
    /// A binary or example of the workspace [default: everything]
    problem: Option<String>,
    /// Record new and changed snapshots. An output that differs from its .out file still fails
    #[arg(long)]
    update: bool,
}

impl Test {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let test = |selection: &[&str]| -> Result<()> {
            let mut cargo = workspace.cargo();
            cargo.env("INSTA_UPDATE", if self.update { "always" } else { "no" });
            let status = cargo.args(["test", "--no-fail-fast"]).args(selection).status().context("cannot run cargo")?;
            ensure!(status.success(), "tests failed; if a snapshot is new or rightly changed, add --update");
            Ok(())
        };
        let programs = match self.problem.as_deref().map(|name| workspace.program(name)).transpose()? {
            Some(program) => {
                let (package, filter) = (["--package", program.package.name.as_str()], format!("{}/", program.name()));
                let cases_only =
                    if program.target.is_example() { &["--test", "cases", "--", &filter][..] } else { &[] };
                ensure!(program.case_folder().is_dir(), "{0} has no cases: add them to tests/{0}", program.name());
                test(&[&package, cases_only].concat())?;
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
        say("all tests passed")
    }
}
