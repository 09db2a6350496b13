//! What to start, and in which folder.

use crate::platform;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use tempfile::TempDir;

/// Paths are `OsString`s, because serde refuses a `PathBuf` that is not UTF-8.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Launch {
    /// An executable's absolute path, or a line for the system's shell.
    pub(super) program: OsString,
    pub(super) is_for_the_shell: bool,
    pub(super) arguments: Vec<OsString>,
    /// Where it runs, with all the user's rights. Without one, each run is confined to an empty folder.
    pub(super) home: Option<OsString>,
    /// One more folder that a confined run may write in.
    pub(super) writable: Option<OsString>,
    /// Holds what was copied or compiled, for as long as it may be started.
    #[serde(skip)]
    pub(crate) scratch: Option<Arc<TempDir>>,
}

impl Launch {
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self { program: path.into().into(), ..Self::default() }
    }

    pub(crate) fn shell(line: &str, home: &Path) -> Self {
        Self { is_for_the_shell: true, ..Self::executable(line.trim_end()).at(home) }
    }

    pub(crate) fn at(&self, home: &Path) -> Self {
        Self { home: Some(home.into()), ..self.clone() }
    }

    pub fn writing_in(self, folder: &Path) -> Self {
        Self { writable: Some(folder.into()), ..self }
    }

    pub fn with_arguments(&self, more: &[impl AsRef<OsStr>]) -> Self {
        let mut launch = self.clone();
        launch.arguments.extend(more.iter().map(|argument| argument.as_ref().into()));
        launch
    }

    pub(super) fn command(&self) -> Command {
        if self.is_for_the_shell {
            let words = self.arguments.iter().map(|argument| platform::shell_word(&argument.to_string_lossy()));
            return platform::shell(&[self.program.display().to_string()].into_iter().chain(words).join(" "));
        }
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}
