//! Several programs, in one table of programs against cases.

use crate::judge::bench::{cell, padded, Bench};
use crate::judge::data::name_all;
use anyhow::{ensure, Result};
use board_run::cases::{is_litter, Case};
use board_run::interrupt;
use board_run::output::{count, say, shown};
use board_run::runnable::{as_text, CompileError, Language, Runnable};
use board_run::text::visible;
use board_run::verdict::Verdict;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthStr;
use walkdir::{DirEntry, WalkDir};

/// Cases whose names take more columns than this, all together, are numbered instead.
const WIDEST_HEADINGS: usize = 100;
const VERDICT_WIDTH: usize = 3;

pub struct Entrant {
    /// Safe to print.
    name: String,
    /// A command, or the path of a source file.
    program: PathBuf,
}

/// Each command, or for a folder, each source file in it and below it. Other files are named, so that no one is missed.
pub fn entrants(commands: &[String]) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    for command in commands {
        let folder = Path::new(command);
        if !folder.is_dir() {
            entrants.push(Entrant { name: visible(command), program: command.into() });
            continue;
        }
        let (sources, others): (Vec<_>, Vec<_>) =
            files_in(folder)?.into_iter().partition(|file| Language::of(file).is_some());
        name_all("In no known language, so not judged", &others, folder)?;
        ensure!(!sources.is_empty(), "{} holds no .c, .cc, .cpp, .rs or .py file", shown(folder));
        for source in sources {
            // Two folders may hold the same names.
            let name = if commands.len() == 1 { source.strip_prefix(folder)? } else { &source };
            entrants.push(Entrant { name: visible(name.as_os_str().as_encoded_bytes()), program: source });
        }
    }
    Ok(entrants)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let is_hidden = |entry: &DirEntry| name(entry).starts_with('.') || is_litter(&name(entry));
    let walk = WalkDir::new(folder).min_depth(1).sort_by(move |a, b| natord::compare(&name(a), &name(b)));
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

#[derive(Default)]
struct Row {
    /// One for each case that was reached, and `None` for one that has no answer.
    verdicts: Vec<Option<Verdict>>,
    /// The first fault, and whatever ended the row early.
    notes: Vec<String>,
}

pub fn judge(bench: &Bench, entrants: &[Entrant]) -> Result<()> {
    let headings = headings(bench.cases)?;
    let widths = headings.iter().map(|heading| heading.width().max(VERDICT_WIDTH)).collect_vec();
    let name_width = entrants.iter().map(|entrant| entrant.name.width()).max().unwrap_or(0);
    let top = headings.iter().zip(&widths).map(|(heading, &width)| padded(heading, width)).join(" ");
    say(format!("{}  {top}  passed", padded("", name_width)))?;

    let mut notes = Vec::new();
    let mut flawless = 0;
    for entrant in entrants {
        let row = Row::of(entrant, bench)?;
        let cells = row.verdicts.iter().zip(&widths).map(|(&verdict, &width)| cell(verdict, width)).join(" ");
        let accepted = row.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Accepted)).count();
        say(format!("{}  {cells}  {accepted}/{}", padded(&entrant.name, name_width), bench.cases.len()))?;
        notes.extend(row.notes.iter().map(|note| format!("{} {note}", entrant.name)));
        if accepted == bench.cases.len() {
            flawless += 1;
        }
    }

    for case in bench.cases.iter().filter(|case| case.answer.is_none()) {
        notes.push(format!("Case {} has no .out or .ans", case.name));
    }
    for note in notes {
        say(format!("\n{note}"))?;
    }
    let (programs, cases) = (count(entrants.len(), "program"), count(bench.cases.len(), "case"));
    say(format!("\n{programs} on {cases}: {flawless} passed them all (limits: {})", bench.rules.limits))?;
    ensure!(flawless == entrants.len(), "not every program was accepted");
    Ok(())
}

/// The cases' names if they fit, and otherwise numbers, whose key is printed.
fn headings(cases: &[Case]) -> Result<Vec<String>> {
    let names = without_shared_folders(cases);
    let are_all_short = names.iter().all(|name| name.width() <= VERDICT_WIDTH);
    if are_all_short || names.join(" ").width() <= WIDEST_HEADINGS {
        return Ok(names);
    }
    let numbers = (1..=names.len()).map(|number| format!("#{number}")).collect_vec();
    let key = numbers.iter().zip(&names).map(|(number, name)| format!("{number} {name}")).join(", ");
    say(format!("Cases: {key}"))?;
    Ok(numbers)
}

/// A zip often holds everything in one folder.
fn without_shared_folders(cases: &[Case]) -> Vec<String> {
    let mut names = cases.iter().map(|case| case.name.as_str()).collect_vec();
    loop {
        let mut first_folders = names.iter().map(|name| name.split_once('/').map(|(folder, _)| folder));
        let Ok(Some(shared)) = first_folders.all_equal_value() else { break };
        names = names.iter().map(|name| &name[shared.len() + 1..]).collect();
    }
    names.into_iter().map(String::from).collect()
}

impl Row {
    /// One program's trouble does not stop the others.
    fn of(entrant: &Entrant, bench: &Bench) -> Result<Self> {
        let mut row = Self::default();
        let Err(error) = row.fill(entrant, bench) else { return Ok(row) };
        interrupt::check()?;
        let (verdict, note) = match error.downcast_ref::<CompileError>() {
            Some(error) => (Some(Verdict::CompileError), format!("gets CE\n{}", error.message)),
            None => (None, format!("was not judged in full: {error:#}")),
        };
        row.verdicts.resize(bench.cases.len(), verdict);
        row.notes.push(note);
        Ok(row)
    }

    fn fill(&mut self, entrant: &Entrant, bench: &Bench) -> Result<()> {
        let runnable = Runnable::new(as_text(&entrant.program)?)?;
        for case in bench.cases {
            let trial = bench.try_on(&runnable.launch, case)?;
            self.verdicts.push(trial.as_ref().map(|trial| trial.verdict()));
            let Some(fault) = trial.and_then(|trial| trial.fault) else { continue };
            if self.notes.is_empty() {
                self.notes.push(format!("gets {} on case {}\n{}", fault.verdict.label(), case.name, fault.reason));
            }
        }
        Ok(())
    }
}
