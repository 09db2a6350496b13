//! The files that some judges use in place of the standard streams.

use crate::paths::shown;
use anyhow::{ensure, Context, Error, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, Default)]
pub struct NamedFiles {
    /// Holds the input. Standard input is then empty.
    pub input: Option<FileName>,
    /// Holds the output. Standard output is then ignored.
    pub output: Option<FileName>,
}

impl NamedFiles {
    /// A shell command runs among the user's own files, which may have these very names.
    pub(crate) fn reserve_in(&self, folder: &Path) -> Result<Vec<ReservedName>> {
        let names = self.input.iter().chain(&self.output).map(FileName::as_str).dedup();
        names.map(|name| ReservedName::new(folder.join(name), folder.join(format!("{name}.set-aside")))).collect()
    }
}

/// While it lasts, the file of this name is set aside. Then whatever took its place is removed.
pub(crate) struct ReservedName {
    path: PathBuf,
    aside: PathBuf,
}

impl ReservedName {
    fn new(path: PathBuf, aside: PathBuf) -> Result<Self> {
        ensure!(!aside.exists(), "{} is from a run that has not ended, or was killed: rename it back", shown(&aside));
        if path.symlink_metadata().is_ok() {
            fs::rename(&path, &aside).with_context(|| format!("cannot set {} aside", shown(&path)))?;
        }
        Ok(Self { path, aside })
    }
}

impl Drop for ReservedName {
    fn drop(&mut self) {
        // Either may be missing.
        let _ = fs::remove_file(&self.path);
        let _ = fs::rename(&self.aside, &self.path);
    }
}

/// A name that cannot lead out of its folder.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct FileName(String);

impl FileName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for FileName {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        let is_a_path = name.contains(['/', '\\', ':']) || matches!(name.as_str(), "" | "." | "..");
        ensure!(!is_a_path && !name.contains(char::is_control), "expected a file's bare name, such as horse.in");
        Ok(Self(name))
    }
}

impl FromStr for FileName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        name.to_owned().try_into()
    }
}

impl Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
