//! Proof that cases are still what they were, since a program under test can write anywhere.

use crate::case::Case;
use anyhow::{ensure, Context, Result};
use board_run::text::visible;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The state of one case's files before any program ran.
pub struct Fingerprint(Vec<(PathBuf, Stamp)>);

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl Fingerprint {
    /// Fails unless they are plain files: reading a pipe would wait for ever.
    pub fn of(case: &Case) -> Result<Self> {
        let mut stamps = Vec::new();
        for file in case.files() {
            stamps.push((file.clone(), Stamp::of(file)?));
        }
        Ok(Self(stamps))
    }

    pub fn check(&self) -> Result<()> {
        for (file, before) in &self.0 {
            let is_the_same = Stamp::of(file).is_ok_and(|now| now == *before);
            ensure!(is_the_same, "{} changed during the run, so no verdict can be trusted: restore it", shown(file));
        }
        Ok(())
    }
}

impl Stamp {
    fn of(file: &Path) -> Result<Self> {
        let metadata = file.metadata().with_context(|| format!("cannot read {}", shown(file)))?;
        ensure!(metadata.is_file(), "{} is not a plain file", shown(file));
        Ok(Self { bytes: metadata.len(), modified: metadata.modified().ok() })
    }
}

fn shown(file: &Path) -> String {
    visible(file.as_os_str().as_encoded_bytes())
}
