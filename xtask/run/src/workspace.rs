//! The workspace's programs.

use crate::cargo::{self, Build, REPORTING, STACK_FLAG};
use anyhow::{bail, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

/// An example named for a program and this is that program's input generator.
pub const GENERATOR_SUFFIX: &str = "-generator";
/// An example named for a program and this decides which of that program's outputs are right.
pub const CHECKER_SUFFIX: &str = "-checker";

pub struct Workspace {
    metadata: Metadata,
}

/// A binary or an example.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub workspace: &'a Workspace,
    pub package: &'a Package,
    pub target: &'a Target,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        Ok(Self { metadata })
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub fn target_folder(&self) -> &Path {
        self.metadata.target_directory.as_std_path()
    }

    pub fn packages(&self) -> &[Package] {
        &self.metadata.packages
    }

    pub fn cargo(&self) -> Command {
        cargo::command(self.root(), self.target_folder())
    }

    /// Whether it is a copy of this workspace. In any other project, a problem is a file in `src/bin`.
    pub fn has_crate_for_each_problem(&self) -> bool {
        self.root().join("crates").is_dir() && self.root().join("tests").join("harness.rs").is_file()
    }

    /// Whether `package` is one of the commands' own crates.
    pub fn is_ours(&self, package: &Package) -> bool {
        self.has_crate_for_each_problem() && package.manifest_path.starts_with(self.root().join("xtask"))
    }

    /// Binaries before examples, and each by name.
    pub fn programs(&self) -> impl Iterator<Item = Program<'_>> {
        let packages = self.packages().iter().filter(|package| !self.is_ours(package));
        packages
            .flat_map(|package| package.targets.iter().map(|target| Program { workspace: self, package, target }))
            .filter(|program| program.target.is_bin() || program.target.is_example())
            .sorted_by_key(|program| (program.target.is_example(), program.name()))
    }

    /// All programs but the generators and checkers.
    pub fn solutions(&self) -> impl Iterator<Item = Program<'_>> {
        self.programs().filter(|program| program.is_solution())
    }

    /// The binaries.
    pub fn problems(&self) -> Vec<Program<'_>> {
        self.programs().filter(|program| program.target.is_bin()).collect()
    }

    pub fn program(&self, name: &str) -> Result<Program<'_>> {
        let mut known = self.solutions().map(Program::name);
        match self.programs().filter(|program| program.name() == name).collect_vec()[..] {
            [] => bail!("no binary or example is named {name:?}; the known ones are {}", known.join(", ")),
            [program] => Ok(program),
            [a, b, ..] => bail!("{} and {} both have a {name}; rename one", a.package.name, b.package.name),
        }
    }
}

impl<'a> Program<'a> {
    pub fn name(self) -> &'a str {
        &self.target.name
    }

    /// False for a generator or a checker.
    pub fn is_solution(self) -> bool {
        let is_named_as_a_tool = self.name().ends_with(GENERATOR_SUFFIX) || self.name().ends_with(CHECKER_SUFFIX);
        self.target.is_bin() || !is_named_as_a_tool
    }

    /// The program whose name is this one's and `suffix`.
    pub fn companion(self, suffix: &str) -> Option<Self> {
        let name = format!("{}{suffix}", self.name());
        self.workspace.programs().find(|other| other.name() == name)
    }

    /// Cargo's flags for it.
    pub fn selector(self) -> [&'a str; 2] {
        [if self.target.is_bin() { "--bin" } else { "--example" }, self.name()]
    }

    /// Builds it optimised, as a judge would.
    pub fn build(self) -> Result<Build> {
        self.build_with("release")
    }

    pub fn build_with(self, profile: &str) -> Result<Build> {
        let mut cargo = self.workspace.cargo();
        cargo.args(["rustc", "--profile", profile]).args(REPORTING);
        cargo.args(["--manifest-path", self.package.manifest_path.as_str()]).args(self.selector());
        cargo.arg("--").args(STACK_FLAG);
        cargo::build(cargo, self.name())
    }
}
