//! Who is in a class, and what each has handed in.

use crate::judge::data::name_all;
use anyhow::{ensure, Result};
use board_cases::find::is_litter;
use board_run::paths::{self, name_of, relative};
use board_run::runnable::language::is_source;
use board_run::text::visible;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub struct Pupil {
    /// Safe to print.
    pub name: String,
    pub work: Work,
}

pub enum Work {
    Command(String),
    Source(PathBuf),
    /// Why there is nothing to judge.
    Missing(String),
}

impl Pupil {
    pub fn source(&self) -> Option<&Path> {
        match &self.work {
            Work::Source(source) => Some(source),
            _ => None,
        }
    }
}

/// Each command, or for a folder, each source file in it and below it. `problem` picks one from each pupil's folder.
pub fn list(commands: &[String], problem: Option<&str>) -> Result<Vec<Pupil>> {
    let mut pupils = Vec::new();
    for command in commands {
        let path = paths::absolute(command);
        if !path.is_dir() {
            let is_a_source = path.is_file() && is_source(&path);
            let work = if is_a_source { Work::Source(path) } else { Work::Command(command.into()) };
            pupils.push(Pupil { name: visible(command), work });
            continue;
        }
        let found = match problem {
            Some(problem) => sources_for(problem, &path)?,
            None => all_sources(&path)?,
        };
        // Two folders may hold the same names.
        let root = if commands.len() == 1 { &path } else { &paths::current_folder() };
        pupils.extend(found.into_iter().map(|(path, work)| Pupil { name: relative(&path, root), work }));
    }
    Ok(pupils)
}

/// Other files are named, so that no one is missed.
fn all_sources(class: &Path) -> Result<Vec<(PathBuf, Work)>> {
    let (sources, others): (Vec<_>, Vec<_>) = files_in(class)?.into_iter().partition(|file| may_hold_work(file));
    name_all("In no known language, so not judged", &others, class)?;
    ensure!(!sources.is_empty(), "{} holds no source file, such as a .cpp or a .py", paths::shown(class));
    Ok(sources.into_iter().map(with_its_work).collect())
}

fn sources_for(problem: &str, class: &Path) -> Result<Vec<(PathBuf, Work)>> {
    let mut found = Vec::new();
    let mut loose = Vec::new();
    for entry in walk(class, 1) {
        let pupil = entry?.into_path();
        if pupil.is_file() && is_source(&pupil) {
            found.push((pupil, Work::Missing("is in no pupil's folder".into())));
        } else if pupil.is_file() {
            loose.push(pupil);
        } else if pupil.is_symlink() || !pupil.is_dir() {
            found.push(with_its_work(pupil));
        } else {
            let sources = pick(problem, &pupil)?;
            if sources.is_empty() {
                found.push((pupil, Work::Missing(format!("handed in nothing for {}", visible(problem)))));
            }
            found.extend(sources.into_iter().map(with_its_work));
        }
    }
    name_all("In no known language, so not judged", &loose, class)?;
    let is_anyone_s = found.iter().any(|(_, work)| matches!(work, Work::Source(_)));
    ensure!(is_anyone_s, "no pupil's folder in {} has a source for {}", paths::shown(class), visible(problem));
    Ok(found)
}

/// The sources that are named for the problem, or else those in a folder that is.
fn pick(problem: &str, pupil: &Path) -> Result<Vec<PathBuf>> {
    let is_named = |path: &Path| name_of(path).split('.').next().is_some_and(|name| name.eq_ignore_ascii_case(problem));
    let sources = files_in(pupil)?.into_iter().filter(|file| may_hold_work(file));
    let (named, mut others): (Vec<_>, Vec<_>) = sources.partition(|source| is_named(source));
    if !named.is_empty() {
        return Ok(named);
    }
    others.retain(|source| source.ancestors().take_while(|folder| *folder != pupil).any(is_named));
    Ok(others)
}

fn may_hold_work(file: &Path) -> bool {
    is_source(file) || file.is_symlink() && !file.is_file()
}

fn with_its_work(file: PathBuf) -> (PathBuf, Work) {
    let work = if file.is_file() {
        Work::Source(file.clone())
    } else if file.is_dir() {
        Work::Missing("is a link to a folder, which is not followed: give it a --run of its own".into())
    } else if file.exists() {
        Work::Missing("is not a plain file".into())
    } else {
        Work::Missing("is a link that leads nowhere".into())
    };
    (file, work)
}

/// Everything below `folder` that is not itself a folder. Links are not followed.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = walk(folder, usize::MAX).filter_ok(|entry| !entry.file_type().is_dir());
    Ok(files.map_ok(DirEntry::into_path).try_collect()?)
}

fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let name = |entry: &DirEntry| name_of(entry.path());
    let is_hidden = move |entry: &DirEntry| name(entry).starts_with('.') || is_litter(&name(entry));
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let in_order = walk.sort_by(move |a, b| natord::compare(&name(a), &name(b)));
    in_order.into_iter().filter_entry(move |entry| !is_hidden(entry))
}
