//! What one run of `test` covers, and how Cargo is asked for just that.

use anyhow::{ensure, Result};
use board_cases::find;
use board_run::cargo::{self, REPORTING, STACK_FLAG};
use board_run::process::Launch;
use board_run::workspace::{Program, Workspace};
use cargo_metadata::Package;
use itertools::Itertools;
use std::process::Command;

pub struct Scope<'a> {
    pub workspace: &'a Workspace,
    pub programs: Vec<Program<'a>>,
    /// `None` for the whole workspace.
    pub named: Option<Program<'a>>,
    /// In a project of the user's own, most old solutions may have no cases.
    pub left_out: usize,
}

impl<'a> Scope<'a> {
    pub fn new(workspace: &'a Workspace, name: Option<&str>) -> Result<Self> {
        if let Some(name) = name {
            let program = workspace.program(name)?;
            ensure!(program.is_solution(), "{name} is a generator or a checker, so it has no cases of its own");
            return Ok(Self { workspace, programs: vec![program], named: Some(program), left_out: 0 });
        }
        let needs_cases =
            |program: &Program| workspace.has_crate_for_each_problem() || find::folder_of(*program).is_dir();
        let (programs, others): (Vec<_>, Vec<_>) = workspace.solutions().partition(needs_cases);
        ensure!(!programs.is_empty(), "no program has cases, such as tests/NAME/sample.in with sample.out");
        Ok(Self { workspace, programs, named: None, left_out: others.len() })
    }

    /// Builds the programs unoptimised, and calls `examine` with each.
    pub fn build_each(&self, mut examine: impl FnMut(Program<'a>, Launch) -> Result<()>) -> Result<()> {
        // Cargo takes a flag for the linker for only one program at a time, and namesakes overwrite one another.
        let (apart, together): (Vec<Program>, _) =
            self.programs.iter().partition(|program| STACK_FLAG.is_some() || program.shares_its_name());
        if !together.is_empty() {
            let mut build = self.cargo("build", &self.packages());
            build.args(REPORTING).args(together.iter().flat_map(|program| cargo::selector(program.target)));
            // Their own tests keep the other cores busy.
            build.args(self.own_tests().into_iter().filter(|&flag| flag == "--tests"));
            let (artifacts, _) = cargo::report(build, self.named.map_or("the workspace", Program::name))?;
            for program in together {
                examine(program, Launch::executable(cargo::executable(&artifacts, program.name())?))?;
            }
        }
        apart.into_iter().try_for_each(|program| examine(program, program.launch("dev")?))
    }

    /// The packages under test. The commands' own are not among them.
    pub fn packages(&self) -> Vec<&'a Package> {
        let workspace = self.workspace;
        match self.named {
            Some(program) => vec![program.package],
            None => workspace.packages().iter().filter(|package| !workspace.is_ours(package)).collect(),
        }
    }

    /// Cargo's flags for the tests that are written in Rust. None are needed for an example that has no tests.
    pub fn own_tests(&self) -> Vec<&'a str> {
        let Some(program) = self.named else { return self.tests_of(&self.packages()) };
        let binaries = program.package.targets.iter().filter(|target| target.is_bin());
        if binaries.exactly_one().is_ok_and(|only| only == program.target) {
            return self.tests_of(&[program.package]);
        }
        if program.target.test {
            return cargo::selector(program.target);
        }
        Vec::new()
    }

    /// Cargo's flags for all their tests but `tests/harness.rs`, which would run the cases again.
    pub fn tests_of(&self, packages: &[&'a Package]) -> Vec<&'a str> {
        let targets = packages.iter().flat_map(|package| &package.targets).filter(|target| target.test);
        let harness = self.workspace.root().join("tests").join("harness.rs").canonicalize().ok();
        let (harnesses, others): (Vec<_>, Vec<_>) =
            targets.partition(|target| target.is_test() && target.src_path.canonicalize().ok() == harness);
        if harnesses.is_empty() || !self.workspace.has_crate_for_each_problem() {
            return vec!["--tests"];
        }
        others.into_iter().map(cargo::selector).unique().flatten().collect()
    }

    pub fn cargo(&self, subcommand: &str, packages: &[&Package]) -> Command {
        let mut cargo = self.workspace.cargo();
        cargo.arg(subcommand);
        for package in packages {
            cargo.args(["--package", &package.name]);
        }
        cargo
    }
}
