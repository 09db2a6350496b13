//! The files below a folder, and what their names say about each.

use crate::layout::{self, Half, Role};
use anyhow::{Context, Result};
use board_run::paths::{self, name_of};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A file that is named as an input or an answer.
pub struct File {
    pub path: PathBuf,
    /// The names of the folders that lead to it, without a twin such as `in`.
    pub place: Vec<String>,
    pub half: Half,
}

#[derive(Default)]
pub struct Walk {
    pub files: Vec<File>,
    pub other_files: Vec<PathBuf>,
    pub folders_left_out: Vec<PathBuf>,
    /// A link can lead back up.
    seen: HashSet<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Any,
    /// The folder's own files, and all that is in its twin folders.
    Top,
}

impl Walk {
    pub fn of(root: &Path, depth: Depth) -> Result<Self> {
        let mut walk = Self::default();
        walk.enter(root, &[], None, depth)?;
        Ok(walk)
    }

    /// `twin` is the role of the twin folder that this one is in.
    fn enter(&mut self, folder: &Path, place: &[String], twin: Option<Role>, depth: Depth) -> Result<()> {
        let (subfolders, files): (Vec<_>, Vec<_>) = entries(folder)?.into_iter().partition(|entry| entry.is_dir());
        if !self.seen.insert(folder.canonicalize()?) {
            self.folders_left_out.push(folder.into());
            return Ok(());
        }
        for path in files {
            match half_of(&name_of(&path), twin) {
                Some(half) => self.files.push(File { path, place: place.into(), half }),
                None => self.other_files.push(path),
            }
        }

        let role_of = |subfolder: &PathBuf| layout::role_of_folder(&name_of(subfolder));
        let has_twins = twin.is_none() && !subfolders.iter().filter_map(role_of).all_equal();
        for subfolder in subfolders {
            let role = role_of(&subfolder);
            if has_twins && role.is_some() {
                self.enter(&subfolder, place, role, Depth::Any)?;
            } else if depth == Depth::Top || belongs_to_a_tool(&subfolder) {
                self.folders_left_out.push(subfolder);
            } else {
                self.enter(&subfolder, &[place, &[name_of(&subfolder)]].concat(), twin, depth)?;
            }
        }
        Ok(())
    }
}

fn half_of(file_name: &str, twin: Option<Role>) -> Option<Half> {
    match twin {
        _ if is_a_snapshot(file_name) => None,
        Some(_) if file_name.starts_with('.') => None,
        Some(role) => Some(layout::in_twin_folder(file_name, role)),
        None => layout::recognise(file_name),
    }
}

/// Such as `.git`, or Cargo's `target`, where `stress` saves what it finds.
fn belongs_to_a_tool(folder: &Path) -> bool {
    name_of(folder).starts_with('.') || folder.join("CACHEDIR.TAG").exists()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let read = folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).collect());
    let mut entries: Vec<PathBuf> =
        read.with_context(|| format!("cannot read the cases in {}", paths::shown(folder)))?;
    entries.retain(|entry| !is_litter(&name_of(entry)));
    entries.sort();
    Ok(entries)
}

/// What macOS and Windows add to folders and archives.
pub fn is_litter(name: &str) -> bool {
    name.starts_with("._") || [".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// One that is accepted, or one that waits for a review.
pub fn is_a_snapshot(name: &str) -> bool {
    name.ends_with(".snap") || name.ends_with(".snap.new")
}
