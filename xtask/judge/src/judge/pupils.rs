//! Who is in a class, and what each has handed in.

use crate::judge::archive::{decode, is_zip, Folder};
use anyhow::{ensure, Result};
use board_cases::find::is_litter;
use board_run::paths::{self, name_all, name_of, relative, without_txt};
use board_run::runnable::language::{is_helper, is_source};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

#[derive(Default)]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// Keeps what was unpacked.
    folders: Vec<Folder>,
}

pub struct Pupil {
    pub name: String,
    entry: Entry,
}

enum Entry {
    /// The same for every problem.
    Fixed(Work),
    File(PathBuf),
    Folder(Folder),
}

#[derive(Clone)]
pub enum Work {
    Command(String),
    /// It is alone if the files beside it are other pupils'.
    Source {
        file: PathBuf,
        is_alone: bool,
    },
    Nothing,
    /// Why it cannot be judged.
    Unclear(String),
}

impl Class {
    /// Each command is a pupil, and so is each entry of a folder or a zip.
    pub fn list(commands: &[String], problems: &[String]) -> Result<Self> {
        let mut class = Self::default();
        for command in commands {
            if is_a_class(command) {
                let path = paths::absolute(command);
                // Two classes may hold the same names.
                let prefix = if commands.len() == 1 { String::new() } else { paths::shown(&path) + "/" };
                class.add_all(&path, &prefix, problems)?;
            } else {
                class.pupils.push(Pupil { name: command.into(), entry: Entry::Fixed(Work::Command(command.into())) });
            }
        }
        Ok(class)
    }

    fn add_all(&mut self, path: &Path, prefix: &str, problems: &[String]) -> Result<()> {
        let folder = Folder::open(path)?;
        let (mut entries, mut others) = entries_of(&folder.path)?;
        // A zip often holds the class's folder itself. One that holds the problems is a pupil's.
        if is_zip(path) && entries.len() == 1 && entries[0].is_dir() {
            let (inner, inner_others) = entries_of(&entries[0])?;
            if !inner.iter().any(|entry| problems.iter().any(|problem| is_named(entry, problem))) {
                entries = inner;
                others.extend(inner_others);
            }
        }
        name_all("In no known language, so not judged", &others, &folder.path)?;
        ensure!(!entries.is_empty(), "{} holds no source file, such as a .cpp or a .py", paths::shown(path));
        for entry in entries {
            let name = entry.file_name().unwrap_or_default();
            let name = decode(name.as_encoded_bytes()).unwrap_or(name.to_string_lossy());
            self.pupils.push(Pupil { name: format!("{prefix}{name}"), entry: Entry::at(&entry) });
        }
        self.folders.push(folder);
        Ok(())
    }
}

/// `name`, safe to print. Accents stay, and so does the wide space in a Chinese name.
pub fn printable(name: &str) -> String {
    name.replace(char::is_control, "\u{FFFD}")
}

pub fn is_a_class(command: &str) -> bool {
    let path = paths::absolute(command);
    path.is_dir() || is_zip(&path)
}

/// Those that are pupils, and the other files.
fn entries_of(class: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    Ok(below(class, 1)?.into_iter().partition(|entry| !entry.is_file() || is_source(entry) || is_zip(entry)))
}

impl Entry {
    fn at(path: &Path) -> Self {
        if path.is_dir() || is_zip(path) {
            return Folder::open(path)
                .map_or_else(|error| Self::Fixed(Work::Unclear(format!("{error:#}"))), Self::Folder);
        }
        if !path.is_file() {
            return Self::Fixed(Work::Unclear("it is no plain file, or is a link that leads nowhere".into()));
        }
        Self::File(path.into())
    }
}

impl Pupil {
    pub fn work_for(&self, problem: Option<&str>) -> Work {
        match &self.entry {
            Entry::Fixed(work) => work.clone(),
            Entry::File(file) if problem.is_none_or(|problem| is_named(file, problem)) => {
                Work::Source { file: file.clone(), is_alone: true }
            }
            Entry::File(_) => Work::Nothing,
            Entry::Folder(folder) => {
                program_in(&folder.path, problem).unwrap_or_else(|error| Work::Unclear(format!("{error:#}")))
            }
        }
    }

    /// The pupil's name, and the path from there to `work`.
    pub fn name_with(&self, work: &Work) -> String {
        match (&self.entry, work) {
            (Entry::Folder(folder), Work::Source { file, .. }) => {
                format!("{}/{}", self.name, relative(file, &folder.path))
            }
            _ => self.name.clone(),
        }
    }
}

/// The nearest source that bears the problem's name, or lies in a folder that does.
fn program_in(pupil: &Path, problem: Option<&str>) -> Result<Work> {
    let bears_the_name = |path: &Path| problem.is_some_and(|problem| is_named(path, problem));
    let signs = |file: &Path| {
        let mut folders = file.ancestors().skip(1).take_while(|folder| *folder != pupil);
        u8::from(bears_the_name(file)) + u8::from(folders.any(bears_the_name))
    };
    let mut sources = below(pupil, usize::MAX)?;
    sources.retain(|file| file.is_file() && is_source(file) && (problem.is_none() || signs(file) > 0));
    sources = sources.into_iter().min_set_by_key(|file| file.components().count());
    sources = sources.into_iter().max_set_by_key(|file| signs(file));
    let share_a_folder = sources.iter().map(|file| file.parent()).all_equal();
    if share_a_folder && !sources.iter().any(|file| bears_the_name(file)) {
        sources = sources.iter().cloned().max_set_by_key(|file| (!is_helper(file, &sources), is_named(file, "main")));
    }
    let names = sources.iter().map(|file| relative(file, pupil)).join(" and ");
    let hint = if problem.is_none() { ", or give --problem" } else { "" };
    ensure!(sources.len() <= 1, "{names} may each be the program: leave only one{hint}");
    Ok(sources.pop().map_or(Work::Nothing, |file| Work::Source { file, is_alone: false }))
}

/// In any capitals, and without a file's extension or the `.txt` that Notepad adds.
pub fn is_named(path: &Path, name: &str) -> bool {
    let path = without_txt(path);
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    stem.is_some_and(|stem| stem.eq_ignore_ascii_case(name))
}

/// In natural order, and without what is hidden. Links are not followed.
pub fn below(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let name = |entry: &DirEntry| name_of(entry.path());
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let in_order = walk.sort_by(move |a, b| natord::compare_ignore_case(&name(a), &name(b))).into_iter();
    let seen = in_order.filter_entry(|entry| !name(entry).starts_with('.') && !is_litter(&name(entry)));
    Ok(seen.map_ok(DirEntry::into_path).try_collect()?)
}
