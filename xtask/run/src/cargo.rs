//! Running Cargo.

use crate::console;
use crate::interrupt;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Artifact, BuildScript, Message, Target};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// How the commands themselves are built, from the folder `xtask`.
pub const TOOLS_PROFILE: [&str; 4] = ["--profile", "tools", "--config", "bundle/speed.toml"];

/// On Windows the linker fixes the size of the stack, at 1 MB unless it is told. This asks rustc for 256 MB.
pub const STACK_FLAG: Option<&str> = if cfg!(all(windows, target_env = "msvc")) {
    Some("-Clink-arg=/STACK:268435456")
} else if cfg!(windows) {
    Some("-Clink-arg=-Wl,--stack,268435456")
} else {
    None
};

/// The flags of a build that [`report`] reads.
pub const REPORTING: [&str; 2] = ["--quiet", "--message-format=json-render-diagnostics"];

/// What Cargo made of a program.
pub struct Build {
    pub executable: PathBuf,
    /// The program and all that it depends on, with the features that Cargo resolved.
    pub artifacts: Vec<Artifact>,
    /// What their build scripts told Cargo.
    pub scripts: Vec<BuildScript>,
}

pub fn command(folder: &Path, target_folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", target_folder);
    cargo
}

/// Cargo's flags for `target`.
pub fn selector(target: &Target) -> Vec<&str> {
    match target {
        _ if target.is_bin() => vec!["--bin", &target.name],
        _ if target.is_example() => vec!["--example", &target.name],
        _ if target.is_test() => vec!["--test", &target.name],
        _ if target.is_bench() => vec!["--bench", &target.name],
        _ => vec!["--lib"],
    }
}

/// Runs a build with [`REPORTING`] that makes the program `name`.
pub fn build(cargo: Command, name: &str) -> Result<Build> {
    let (artifacts, scripts) = report(cargo, name)?;
    Ok(Build { executable: executable(&artifacts, name)?, artifacts, scripts })
}

/// The program `name` itself, not its tests.
pub fn executable(artifacts: &[Artifact], name: &str) -> Result<PathBuf> {
    let mut its_own = artifacts.iter().filter(|artifact| artifact.target.name == name && !artifact.profile.test);
    let executable = its_own.find_map(|artifact| artifact.executable.clone());
    Ok(executable.with_context(|| format!("{name} is not a program"))?.into())
}

/// Runs a build with [`REPORTING`], which messages call `subject`. The user sees the compiler's warnings and errors.
pub fn report(mut cargo: Command, subject: &str) -> Result<(Vec<Artifact>, Vec<BuildScript>)> {
    let notice = format!("Building {subject}. The first build takes the longest.");
    let built = with_notice_if_slow(&notice, || interrupt::output(&mut cargo, Stdio::inherit()))?;
    ensure!(built.status.success(), "{subject} does not build");

    let (mut artifacts, mut scripts) = (Vec::new(), Vec::new());
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        match message {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::BuildScriptExecuted(script) => scripts.push(script),
            _ => {}
        }
    }
    Ok((artifacts, scripts))
}

/// Tells a user at a terminal why nothing seems to happen.
pub fn with_notice_if_slow<T>(notice: &str, work: impl FnOnce() -> T) -> T {
    const PATIENCE: Duration = Duration::from_secs(3);
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if console::is_terminal() && ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = console::warn(notice);
            }
        });
        let outcome = work();
        drop(working);
        outcome
    })
}
