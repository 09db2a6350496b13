//! What to start, and in which folder.

use crate::files::NamedFiles;
use crate::process::anchor;
use crate::process::protocol::Invocation;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A program. Unless it has a [`Home`] that is safe to run in, each run gets an empty folder.
#[derive(Clone)]
pub struct Launch {
    invocation: Invocation,
    pub(super) arguments: Vec<OsString>,
    home: Option<Home>,
}

/// The folder that the paths in a user's command start from.
#[derive(Clone)]
pub struct Home {
    pub folder: PathBuf,
    /// The names of files there that a program must not overwrite.
    guarded: Vec<String>,
}

impl Home {
    pub fn guarding(folder: &Path, guarded: Vec<String>) -> Self {
        Self { folder: folder.into(), guarded }
    }

    /// For a compiler, which writes only where it is told to.
    pub(crate) fn of_tool(folder: &Path) -> Self {
        Self { folder: folder.into(), guarded: Vec::new() }
    }
}

impl Launch {
    /// `path` is absolute.
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self { invocation: Invocation::Executable(path.into().into()), arguments: Vec::new(), home: None }
    }

    /// A command line for the system's shell.
    pub fn shell(line: &str, home: &Home) -> Self {
        Self { invocation: Invocation::Shell(line.into()), arguments: Vec::new(), home: Some(home.clone()) }
    }

    pub fn at(self, home: Option<&Home>) -> Self {
        Self { home: home.cloned(), ..self }
    }

    pub fn with_arguments(&self, more: &[impl AsRef<OsStr>]) -> Self {
        let mut launch = self.clone();
        launch.arguments.extend(more.iter().map(|argument| argument.as_ref().into()));
        launch
    }

    /// Where its paths start.
    pub(super) fn folder(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.folder.as_path())
    }

    pub(super) fn shell_line(&self) -> Option<&str> {
        match &self.invocation {
            Invocation::Shell(line) => Some(line),
            _ => None,
        }
    }

    /// What to start, and its home if it may run there.
    pub(super) fn place(&self, files: &NamedFiles) -> (Invocation, Option<&Path>) {
        let Some(home) = &self.home else { return (self.invocation.clone(), None) };
        let mut not_its_own = files.names();
        not_its_own.extend(home.guarded.iter().map(String::as_str));
        if not_its_own.is_empty() {
            return (self.invocation.clone(), Some(&home.folder));
        }
        let Some(line) = self.shell_line() else { return (self.invocation.clone(), None) };
        let line = anchor::paths(line, &home.folder, &not_its_own);
        (Invocation::MovedShell { line, home: home.folder.clone().into() }, None)
    }
}
