//! The cases to judge: a program's own, or a folder, a zip or a file as it was downloaded.

use crate::judge::archive::{is_zip, Folder};
use crate::judge::pupils::{below, is_named};
use anyhow::{bail, ensure, Result};
use board_cases::case::{Case, Kind};
use board_cases::find::{self, Listing};
use board_run::paths::{self, name_all, relative};
use board_run::text::visible;
use board_run::workspace::Program;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How far below a contest's folder a problem's may lie.
const DEEPEST_PROBLEM: usize = 3;

pub struct Data {
    /// As the user knows it.
    path: PathBuf,
    folder: Folder,
    /// The folders of classes inside it, whose files are no cases.
    classes: Vec<PathBuf>,
}

impl Data {
    pub fn own(program: Program) -> Result<Self> {
        let path = find::folder_of(program);
        Ok(Self { folder: Folder::open(&path)?, path, classes: Vec::new() })
    }

    /// `programs` is what follows each `--run`.
    pub fn at(typed: &Path, programs: &[String]) -> Result<Self> {
        let path = paths::absolute(typed);
        ensure!(path.exists(), "cannot read the cases in {}: there is no such folder", typed.display());
        let classes = programs.iter().map(paths::absolute).filter(|class| !path.starts_with(class)).collect();
        Ok(Self { folder: Folder::open(&path)?, path, classes })
    }

    pub fn zip(&self) -> Option<PathBuf> {
        is_zip(&self.path).then(|| self.path.clone())
    }

    /// All of them.
    pub fn cases(&self) -> Result<Vec<Case>> {
        if !self.folder.path.is_file() {
            return self.cases_in(&self.folder.path);
        }
        let Some(case) = find::of_input(&self.path)? else {
            let path = paths::shown(&self.path);
            bail!("{path} is not a folder, a zip or the input of a case; a program goes after --run");
        };
        Ok(vec![case])
    }

    /// The nearest folder of that name that holds cases.
    pub fn folder_of(&self, problem: &str) -> Result<Option<PathBuf>> {
        let mut folders = below(&self.folder.path, DEEPEST_PROBLEM)?;
        folders.retain(|folder| folder.is_dir() && is_named(folder, problem) && !self.is_a_pupil_s(folder));
        folders.retain(|folder| !find::in_folder(folder).is_ok_and(|listing| listing.cases.is_empty()));
        let mut nearest = folders.into_iter().min_set_by_key(|folder| folder.components().count());
        let names = nearest.iter().map(|folder| relative(folder, &self.folder.path)).join(" and ");
        let problem = visible(problem);
        ensure!(nearest.len() <= 1, "{names} may each hold the cases of {problem}: name the folder above one");
        Ok(nearest.pop())
    }

    /// Names what is left out.
    pub fn cases_in(&self, folder: &Path) -> Result<Vec<Case>> {
        let mut listing = if folder.is_dir() { find::in_folder(folder)? } else { Listing::default() };
        listing.cases.retain(|case| case.kind == Kind::Ordinary && !self.is_a_pupil_s(&case.input));
        listing.unpaired.retain(|file| !self.is_a_pupil_s(file));
        name_all("Subfolders left out", &listing.folders_left_out, &self.folder.path)?;
        name_all("Not paired", &listing.unpaired, &self.folder.path)?;
        ensure!(!listing.cases.is_empty(), "{} has no cases, such as 1.in with 1.out", paths::shown(&self.path));
        Ok(listing.cases)
    }

    fn is_a_pupil_s(&self, path: &Path) -> bool {
        self.classes.iter().any(|class| path.starts_with(class))
    }
}
