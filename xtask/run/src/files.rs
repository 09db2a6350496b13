//! The files that some judges use in place of the standard streams.

use anyhow::{ensure, Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::str::FromStr;

/// With either name, a program always runs in an empty folder of its own.
#[derive(Clone, Default)]
pub struct NamedFiles {
    /// Holds the input. Standard input is then empty.
    pub input: Option<FileName>,
    /// Holds the output. Standard output is then ignored.
    pub output: Option<FileName>,
}

impl NamedFiles {
    pub fn names(&self) -> Vec<&str> {
        self.input.iter().chain(&self.output).map(FileName::as_str).collect()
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
