//! Results that are slow to work out, kept in the target folder from one bundle to the next.

use anyhow::Result;
use board_run::output::save;
use board_run::workspace::Program;
use serde::{de::DeserializeOwned, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Stands for all that a result depends on. Another build of this command gives another key.
pub fn key(inputs: impl Hash) -> u64 {
    let built = env::current_exe().and_then(|command| command.metadata()?.modified()).ok();
    let mut hasher = DefaultHasher::new();
    (built, inputs).hash(&mut hasher);
    hasher.finish()
}

pub fn file(program: Program, name: &str) -> PathBuf {
    program.workspace.target_folder().join("bundle").join(format!("{name}.json"))
}

pub fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

pub fn write(file: &Path, result: &impl Serialize) -> Result<()> {
    save(file, &serde_json::to_vec(result)?)
}
