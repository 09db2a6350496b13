//! What to start, and in which folder.

use crate::process::protocol::Invocation;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Launch {
    pub(super) invocation: Invocation,
    pub(super) arguments: Vec<OsString>,
    /// Where it runs, with all the user's rights. Without one, each run is confined to an empty folder.
    pub(super) home: Option<PathBuf>,
    /// One more folder that a confined run may write in.
    pub(super) writable: Option<PathBuf>,
}

impl Launch {
    /// `path` is absolute.
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        let invocation = Invocation::Executable(path.into().into());
        Self { invocation, arguments: Vec::new(), home: None, writable: None }
    }

    /// A command line for the system's shell.
    pub fn shell(line: &str, home: &Path) -> Self {
        let invocation = Invocation::Shell(line.into());
        Self { invocation, arguments: Vec::new(), home: Some(home.into()), writable: None }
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
}
