//! The file that a board is read from.

use anyhow::{ensure, Context, Result};
use board_run::limits::MEGABYTE;
use board_run::paths;
use board_run::text::{self, visible};
use itertools::Itertools;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

/// Room for the largest board as rows of characters. An input that never ends stops here.
const LARGEST: u64 = 512 * MEGABYTE;

pub struct MapFile {
    pub name: String,
    bytes: Vec<u8>,
}

impl MapFile {
    pub fn file(path: &Path) -> Result<Self> {
        let name = visible(path.display().to_string());
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Self::read(name, file)
    }

    pub fn standard_input() -> Result<Self> {
        Self::read("standard input".into(), std::io::stdin())
    }

    fn read(name: String, reader: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.take(LARGEST + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
        ensure!(bytes.len() as u64 <= LARGEST, "{name} is over {} MB", LARGEST / MEGABYTE);
        Ok(Self { name, bytes })
    }

    /// Its lines joined by `\n`, however an editor saved them.
    pub fn text(&self) -> String {
        let unwrapped = text::unwrap_encoding(&self.bytes);
        let mut lines = text::lines(&unwrapped).map(String::from_utf8_lossy);
        lines.join("\n")
    }

    /// Refuses to let `path` be replaced if it holds this. Contents are compared, as the map may have come by a pipe.
    pub fn protect_from(&self, path: &Path) -> Result<()> {
        let target = once_its_folders_exist(&paths::absolute(path));
        let is_as_long = target.metadata().is_ok_and(|file| file.is_file() && file.len() == self.bytes.len() as u64);
        let holds_this = is_as_long && fs::read(target).is_ok_and(|bytes| bytes == self.bytes);
        ensure!(!holds_this, "--svg would overwrite {}, which holds the map. Give another file", path.display());
        Ok(())
    }
}

/// Where `path` will lead. Saving creates missing folders, so `missing/../map` comes to mean `map`.
fn once_its_folders_exist(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir && !resolved.exists() {
            resolved.pop();
        } else {
            resolved.push(component);
        }
    }
    resolved
}
