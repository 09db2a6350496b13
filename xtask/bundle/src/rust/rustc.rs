//! Bare rustc, run as a judge runs it: on one file, outside the workspace, with nothing from Cargo.

use anyhow::{ensure, Context, Result};
use board_run::{interrupt, scratch};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use rustc_version::VersionMeta;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub struct Rustc {
    pub path: PathBuf,
    pub version: Version,
    pub host: String,
    folder: TempDir,
}

impl Rustc {
    pub const FILE_NAME: &str = "main.rs";

    /// The compiler at `path`, or else the one that Cargo uses.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let mut path: PathBuf = match path {
            Some(path) => path.into(),
            None => env::var_os("RUSTC").unwrap_or("rustc".into()).into(),
        };
        // It will run in another folder. A bare name is looked for on the PATH.
        if path.components().count() > 1 {
            path = std::path::absolute(path)?;
        }
        let told = VersionMeta::for_command(Command::new(&path));
        let VersionMeta { semver, host, .. } =
            told.with_context(|| format!("cannot run {} as rustc", path.display()))?;
        Ok(Self { path, version: semver, host, folder: scratch::folder()? })
    }

    /// Where a build puts the program.
    pub fn executable(&self) -> PathBuf {
        self.made(Self::FILE_NAME).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Where a build puts the file `name`.
    pub fn made(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Compiles `source` with `flags`, and returns what the compiler found.
    pub fn run(&self, source: &str, edition: Edition, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        std::fs::write(self.made(Self::FILE_NAME), source)?;
        let mut rustc = Command::new(&self.path);
        rustc.current_dir(self.folder.path());
        rustc.args([Self::FILE_NAME, "--error-format=json", "--edition", edition.as_str()]).args(flags);
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"CARGO") {
                rustc.env_remove(name);
            }
        }
        // A judge has none of this machine's variables for `env!` or `option_env!` to read.
        for name in source.split("env!(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            rustc.env_remove(name);
        }
        let ended = interrupt::output(&mut rustc, Stdio::piped())?;
        let told = String::from_utf8_lossy(&ended.stderr);
        let findings: Vec<Diagnostic> = told.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let is_explained = ended.status.success() || findings.iter().any(is_error);
        ensure!(is_explained, "rustc failed ({})\n{}", ended.status, told.trim_end());
        Ok(findings)
    }
}

/// The name of the lint or the number of the error, or nothing.
pub fn code(finding: &Diagnostic) -> &str {
    finding.code.as_ref().map_or("", |code| &code.code)
}

pub fn is_error(finding: &Diagnostic) -> bool {
    finding.level == DiagnosticLevel::Error
}

/// The closing count of warnings is a warning too, but points at no code.
pub fn is_warning(finding: &Diagnostic) -> bool {
    finding.level == DiagnosticLevel::Warning && !finding.spans.is_empty()
}
