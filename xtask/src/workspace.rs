//! The workspace's programs, and Cargo.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// An example named for a program and this is that program's input generator.
pub const GENERATOR_SUFFIX: &str = "-generator";
/// An example named for a program and this decides which of that program's outputs are right.
pub const CHECKER_SUFFIX: &str = "-checker";

pub struct Workspace(Metadata);

/// A binary or an example.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub workspace: &'a Workspace,
    pub package: &'a Package,
    pub target: &'a Target,
}

/// What Cargo made of a program.
pub struct Build {
    pub executable: PathBuf,
    /// The program and all that it depends on, with the features that Cargo resolved.
    pub artifacts: Vec<Artifact>,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Self> {
        Ok(Self(MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    pub fn target_folder(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    pub fn packages(&self) -> &[Package] {
        &self.0.packages
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(self.root());
        cargo
    }

    /// Binaries before examples, and each by name.
    pub fn programs(&self) -> impl Iterator<Item = Program<'_>> {
        let packages = self.packages().iter().filter(|package| package.name != env!("CARGO_PKG_NAME"));
        packages
            .flat_map(|package| package.targets.iter().map(|target| Program { workspace: self, package, target }))
            .filter(|program| program.target.is_bin() || program.target.is_example())
            .sorted_by_key(|program| (program.target.is_example(), program.name()))
    }

    /// The binaries.
    pub fn problems(&self) -> Vec<Program<'_>> {
        self.programs().filter(|program| program.target.is_bin()).collect()
    }

    pub fn program(&self, name: &str) -> Result<Program<'_>> {
        let mut known = self.programs().filter(|program| program.is_solution()).map(Program::name);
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

    pub fn case_folder(self) -> PathBuf {
        self.workspace.root().join("tests").join(self.name())
    }

    /// Builds it optimised, as a judge would.
    pub fn build(self) -> Result<Build> {
        self.build_with("release")
    }

    pub fn build_with(self, profile: &str) -> Result<Build> {
        let kind = if self.target.is_bin() { "--bin" } else { "--example" };
        let mut cargo = self.workspace.cargo();
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics", "--profile", profile]);
        cargo.args(["--manifest-path", self.package.manifest_path.as_str(), kind, self.name()]);
        cargo.stderr(Stdio::inherit());
        let notice = format!("Building {}. The first build takes the longest.", self.name());
        let built = with_notice_if_slow(&notice, || cargo.output()).context("cannot run cargo")?;
        ensure!(built.status.success(), "{} does not build", self.name());

        let mut artifacts = Vec::new();
        for message in Message::parse_stream(&built.stdout[..]) {
            if let Ok(Message::CompilerArtifact(artifact)) = message {
                artifacts.push(artifact);
            }
        }
        let mut its_own = artifacts.iter().filter(|artifact| artifact.target.name == self.name());
        let Some(executable) = its_own.find_map(|artifact| artifact.executable.clone()) else {
            bail!("{} is not a program", self.name());
        };
        Ok(Build { executable: executable.into(), artifacts })
    }
}

/// Tells a user at a terminal why nothing seems to happen.
fn with_notice_if_slow<T>(notice: &str, work: impl FnOnce() -> T) -> T {
    const PATIENCE: Duration = Duration::from_secs(3);
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if io::stderr().is_terminal() && ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = writeln!(io::stderr(), "{notice}");
            }
        });
        let outcome = work();
        drop(working);
        outcome
    })
}
