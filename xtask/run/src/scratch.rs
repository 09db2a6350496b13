//! Temporary folders.

use crate::interrupt;
use anyhow::{anyhow, ensure, Result};
use tempfile::TempDir;

/// An empty folder with an absolute path, which is removed when it is dropped.
pub fn folder() -> Result<TempDir> {
    interrupt::check()?;
    let parent = std::env::temp_dir();
    ensure!(parent.is_dir(), "cannot use the temporary folder {}: there is no such folder", parent.display());
    let made = tempfile::Builder::new().prefix("xtask-").tempdir_in(&parent);
    made.map_err(|error| anyhow!("cannot use the temporary folder {}: {}", parent.display(), error.kind()))
}
