//! The cases to judge: a program's own, or a folder, a zip or a file as it was downloaded.

use crate::judge::archive;
use anyhow::{bail, ensure, Context, Result};
use board_cases::case::{Case, Kind};
use board_cases::find::{self, Listing};
use board_run::console;
use board_run::paths::{self, has_extension, name_of};
use board_run::text::visible;
use board_run::workspace::Program;
use itertools::Itertools;
use std::collections::HashSet;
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
        let mut listing = find::own_listing(program)?;
        let root = find::folder_of(program);
        listing.cases.retain(|case| case.kind == Kind::Ordinary);
        listing.unpaired.retain(|file| file.parent() == Some(&root));
        Self { listing, root, _scratch: None }.unless_empty(&find::folder_of(program))
    }

    pub fn at(typed: &Path) -> Result<Self> {
        let path = &paths::absolute(typed);
        ensure!(path.exists(), "cannot read the cases in {}: there is no such folder", typed.display());
        let data = if !path.is_file() {
            Self { listing: search(path)?, root: path.into(), _scratch: None }
        } else if has_extension(path, "zip") {
            let scratch = archive::unpack(path).with_context(|| format!("cannot unpack {}", paths::shown(path)))?;
            Self { listing: search(scratch.path())?, root: scratch.path().into(), _scratch: Some(scratch) }
        } else {
            let listing = Listing { cases: vec![case_of(path)?], ..Listing::default() };
            Self { listing, root: PathBuf::new(), _scratch: None }
        };
        data.unless_empty(path)
    }

    pub fn cases(&self) -> &[Case] {
        &self.listing.cases
    }

    pub fn name_what_is_left_out(&self) -> Result<()> {
        name_all("Subfolders left out", &self.listing.subfolders, &self.root)?;
        name_all("Not paired", self.listing.unpaired.iter().filter(|file| !has_extension(file, "snap")), &self.root)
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

/// The cases directly in `root`, or if there are none, those in all the folders below it.
fn search(root: &Path) -> Result<Listing> {
    let mut found = find::list(root)?;
    if !found.cases.is_empty() {
        return Ok(found);
    }
    let mut pending = found.subfolders.drain(..).rev().collect_vec();
    // A link can lead back up.
    let mut seen = HashSet::from([root.canonicalize()?]);
    while let Some(folder) = pending.pop() {
        if name_of(&folder).starts_with('.') || !seen.insert(folder.canonicalize()?) {
            found.subfolders.push(folder);
            continue;
        }
        let listing = find::list(&folder)?;
        for mut case in listing.cases {
            case.name = format!("{}/{}", relative(&folder, root), case.name);
            found.cases.push(case);
        }
        found.unpaired.extend(listing.unpaired);
        pending.extend(listing.subfolders.into_iter().rev());
    }
    Ok(found)
}

fn case_of(input: &Path) -> Result<Case> {
    let mut cases = Vec::new();
    // The case `in/1` belongs to the folder above its own, so that comes first.
    for folder in input.ancestors().skip(1).take(2).collect_vec().into_iter().rev() {
        cases.extend(find::list(folder).unwrap_or_default().cases);
    }
    // Some systems take `1.IN` for `1.in`.
    let real = input.canonicalize()?;
    let respelled = || cases.iter().position(|case| case.input.canonicalize().is_ok_and(|its_own| its_own == real));
    let Some(index) = cases.iter().position(|case| case.input == input).or_else(respelled) else {
        bail!("{} is not a folder, a zip or the input of a case; a program goes after --run", paths::shown(input));
    };
    Ok(cases.swap_remove(index))
}

/// With `/` on every system, and safe to print.
pub fn relative(path: &Path, root: &Path) -> String {
    let Ok(inside) = path.strip_prefix(root) else { return visible(path.as_os_str().as_encoded_bytes()) };
    inside.iter().map(|part| visible(part.as_encoded_bytes())).join("/")
}
