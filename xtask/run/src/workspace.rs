//! The workspace's programs.

use crate::cargo::{self, Build, REPORTING, STACK_FLAG};
use crate::paths;
use crate::process::Launch;
use anyhow::{bail, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

/// An example named for a program and this is that program's input generator.
pub const GENERATOR_SUFFIX: &str = "-generator";
/// An example named for a program and this decides which of that program's outputs are right.
pub const CHECKER_SUFFIX: &str = "-checker";

const NAMES_SUGGESTED: usize = 5;

pub struct Workspace {
    /// Whether it is a copy of this workspace.
    is_this_one: bool,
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
        let root = &metadata.workspace_root;
        let is_this_one = root.join("crates").is_dir() && root.join("tests").join("harness.rs").is_file();
        Ok(Self { is_this_one, metadata })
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
        self.is_this_one
    }

    /// Whether `package` is one of the commands' own crates.
    pub fn is_ours(&self, package: &Package) -> bool {
        self.has_crate_for_each_problem() && package.manifest_path.starts_with(self.root().join("xtask"))
    }

    /// Binaries before examples, and each by name.
    pub fn programs(&self) -> impl Iterator<Item = Program<'_>> {
        self.unsorted_programs().sorted_by_key(|program| (program.target.is_example(), program.name()))
    }

    fn unsorted_programs(&self) -> impl Iterator<Item = Program<'_>> {
        let packages = self.packages().iter().filter(|package| !self.is_ours(package));
        packages
            .flat_map(|package| package.targets.iter().map(|target| Program { workspace: self, package, target }))
            .filter(|program| program.target.is_bin() || program.target.is_example())
    }

    fn programs_named(&self, name: &str) -> Vec<Program<'_>> {
        self.unsorted_programs().filter(|program| program.name() == name).collect()
    }

    /// All programs but the generators and checkers.
    pub fn solutions(&self) -> impl Iterator<Item = Program<'_>> {
        self.programs().filter(|program| program.is_solution())
    }

    /// The binaries.
    pub fn problems(&self) -> Vec<Program<'_>> {
        self.programs().filter(|program| program.target.is_bin()).collect()
    }

    /// Of several with this name, it is the one in the package around the current folder.
    pub fn program(&self, name: &str) -> Result<Program<'_>> {
        let namesakes = self.programs_named(name);
        let here = paths::current_folder();
        let around = namesakes.iter().filter(|program| here.starts_with(program.folder()));
        let nearest = around.max_set_by_key(|program| program.folder());
        match (&namesakes[..], &nearest[..]) {
            ([], _) => bail!("no binary or example is named {name:?}{}", self.suggestions(name)),
            ([program], _) | (_, &[program]) => Ok(*program),
            (_, [first, ..]) => bail!("{} has a binary and an example named {name}; rename one", first.package.name),
            ([first, second, ..], []) => {
                let (first, second) = (&first.package.name, &second.package.name);
                bail!("{first} and {second} both have a program named {name}; run this in the folder of one")
            }
        }
    }

    fn suggestions(&self, unknown: &str) -> String {
        let unknown = unknown.to_lowercase();
        let distance = |name: &&str| (!name.contains(&unknown), strsim::damerau_levenshtein(name, &unknown));
        let known = self.solutions().map(Program::name).unique();
        let nearest = known.sorted_by_cached_key(distance).take(NAMES_SUGGESTED).join(", ");
        if nearest.is_empty() {
            return nearest;
        }
        format!("; the nearest names are {nearest}")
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

    /// The folder of its package.
    pub fn folder(self) -> &'a Path {
        self.package.manifest_path.parent().expect("a manifest is in a folder").as_std_path()
    }

    pub fn shares_its_name(self) -> bool {
        self.workspace.programs_named(self.name()).len() > 1
    }

    /// The program whose name is this one's and `suffix`, unless it belongs to a namesake in another package.
    pub fn companion(self, suffix: &str) -> Option<Self> {
        let found = self.workspace.programs_named(&format!("{}{suffix}", self.name()));
        let in_its_package = found.iter().find(|other| other.package.id == self.package.id);
        in_its_package.or(found.first().filter(|_| !self.shares_its_name())).copied()
    }

    /// Builds it optimised, as a judge would.
    pub fn build(self) -> Result<Build> {
        self.build_with("release")
    }

    /// Builds it with Cargo's `profile`.
    pub fn launch(self, profile: &str) -> Result<Launch> {
        Ok(Launch::executable(self.build_with(profile)?.executable))
    }

    fn build_with(self, profile: &str) -> Result<Build> {
        let mut cargo = self.workspace.cargo();
        cargo.args(["rustc", "--profile", profile]).args(REPORTING);
        cargo.args(["--manifest-path", self.package.manifest_path.as_str()]).args(cargo::selector(self.target));
        cargo.arg("--").args(STACK_FLAG);
        cargo::build(cargo, self.name())
    }
}
