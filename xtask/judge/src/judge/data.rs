//! The cases to judge: a program's own, or a folder, a zip or a file as it was downloaded.

use crate::judge::archive;
use anyhow::{bail, ensure, Context, Result};
use board_cases::case::{Case, Kind};
use board_cases::find::{self, Listing};
use board_run::console;
use board_run::paths::{self, has_extension, relative};
use board_run::workspace::Program;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MOST_NAMES_LISTED: usize = 100;

pub struct Data {
    listing: Listing,
    /// What the paths in `listing` are shown relative to.
    root: PathBuf,
    /// Holds what was unpacked.
    _scratch: Option<TempDir>,
}

impl Data {
    pub fn own(program: Program) -> Result<Self> {
        let root = find::folder_of(program);
        Self::new(find::of_program(program)?, root.clone(), None).unless_empty(&root)
    }

    fn new(mut listing: Listing, root: PathBuf, scratch: Option<TempDir>) -> Self {
        listing.cases.retain(|case| case.kind == Kind::Ordinary);
        Self { listing, root, _scratch: scratch }
    }

    pub fn at(typed: &Path) -> Result<Self> {
        let path = &paths::absolute(typed);
        ensure!(path.exists(), "cannot read the cases in {}: there is no such folder", typed.display());
        let data = if !path.is_file() {
            Self::new(find::in_folder(path)?, path.into(), None)
        } else if has_extension(path, "zip") {
            let scratch = archive::unpack(path).with_context(|| format!("cannot unpack {}", paths::shown(path)))?;
            Self::new(find::in_folder(scratch.path())?, scratch.path().into(), Some(scratch))
        } else {
            let Some(case) = find::of_input(path)? else {
                bail!(
                    "{} is not a folder, a zip or the input of a case; a program goes after --run",
                    paths::shown(path)
                );
            };
            Self::new(Listing { cases: vec![case], ..Listing::default() }, PathBuf::new(), None)
        };
        data.unless_empty(path)
    }

    pub fn cases(&self) -> &[Case] {
        &self.listing.cases
    }

    pub fn name_what_is_left_out(&self) -> Result<()> {
        name_all("Subfolders left out", &self.listing.folders_left_out, &self.root)?;
        name_all("Not paired", &self.listing.unpaired, &self.root)
    }

    fn unless_empty(self, path: &Path) -> Result<Self> {
        if self.cases().is_empty() {
            self.name_what_is_left_out()?;
            bail!("{} has no cases, such as 1.in with 1.out", paths::shown(path));
        }
        Ok(self)
    }
}

/// Prints a line that lists `paths` from `root`, unless there are none.
pub fn name_all<'a>(heading: &str, paths: impl IntoIterator<Item = &'a PathBuf>, root: &Path) -> Result<()> {
    let names = paths.into_iter().map(|path| relative(path, root)).collect_vec();
    if names.is_empty() {
        return Ok(());
    }
    let mut line = format!("{heading}: {}", names.iter().take(MOST_NAMES_LISTED).format(", "));
    if names.len() > MOST_NAMES_LISTED {
        line += &format!(" and {} more", names.len() - MOST_NAMES_LISTED);
    }
    console::say(line)
}
