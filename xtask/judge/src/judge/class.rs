//! Several programs, in one table of programs against cases.

use crate::judge::problem::{cell, padded, Problem};
use crate::judge::pupils::{Pupil, Work};
use anyhow::{ensure, Context, Result};
use board_cases::case::Case;
use board_cases::checker::StyleNeeded;
use board_cases::verdict::Verdict;
use board_run::console;
use board_run::interrupt;
use board_run::output::count;
use board_run::paths;
use board_run::runnable::compiler::CompilerFlags;
use board_run::runnable::source::CompileError;
use board_run::runnable::Runnable;
use itertools::Itertools;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// Cases whose names take more columns than this, all together, are numbered instead.
const WIDEST_HEADINGS: usize = 100;
const VERDICT_WIDTH: usize = 3;

#[derive(Default)]
struct Row {
    /// One for each case that was reached, and `None` for one that has no answer.
    verdicts: Vec<Option<Verdict>>,
    /// The first fault, and whatever ended the row early.
    notes: Vec<String>,
}

pub fn judge(problem: &Problem, pupils: &[Pupil], flags: &CompilerFlags) -> Result<()> {
    let sources = pupils.iter().filter_map(Pupil::source).collect_vec();
    let headings = headings(problem.cases)?;
    let widths = headings.iter().map(|heading| heading.width().max(VERDICT_WIDTH)).collect_vec();
    let name_width = pupils.iter().map(|pupil| pupil.name.width()).max().unwrap_or(0);
    let top = headings.iter().zip(&widths).map(|(heading, &width)| padded(heading, width)).join(" ");
    console::say(format!("{}  {top}  passed", padded("", name_width)))?;

    let mut notes = Vec::new();
    let mut flawless = 0;
    for pupil in pupils {
        let row = Row::of(&pupil.work, &sources, flags, problem).with_context(|| format!("at {}", pupil.name))?;
        let cells = row.verdicts.iter().zip(&widths).map(|(&verdict, &width)| cell(verdict, width)).join(" ");
        let accepted = row.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Accepted)).count();
        console::say(format!("{}  {cells}  {accepted}/{}", padded(&pupil.name, name_width), problem.cases.len()))?;
        notes.extend(row.notes.iter().map(|note| format!("{} {note}", pupil.name)));
        if accepted == problem.cases.len() {
            flawless += 1;
        }
    }

    for case in problem.cases.iter().filter(|case| case.answer.is_none()) {
        notes.push(format!("Case {} has no .out or .ans", case.name));
    }
    for note in notes {
        console::say(format!("\n{note}"))?;
    }
    let (programs, cases) = (count(pupils.len(), "program"), count(problem.cases.len(), "case"));
    console::say(format!("\n{programs} on {cases}: {flawless} passed them all (limits: {})", problem.rules.limits))?;
    ensure!(flawless == pupils.len(), "not every program was accepted");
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
    console::say(format!("Cases: {key}"))?;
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
    fn of(work: &Work, class: &[&Path], flags: &CompilerFlags, problem: &Problem) -> Result<Self> {
        let runnable = match work {
            Work::Command(command) => Runnable::new(command, &paths::current_folder(), flags),
            Work::Source(source) => Runnable::from_file(source, class, &paths::current_folder(), flags),
            Work::Missing(why) => {
                return Ok(Self { verdicts: vec![None; problem.cases.len()], notes: vec![why.clone()] })
            }
        };
        let mut row = Self::default();
        let filled = runnable.and_then(|runnable| row.fill(&runnable, problem));
        let Err(error) = filled else { return Ok(row) };
        interrupt::check()?;
        if error.is::<StyleNeeded>() {
            return Err(error);
        }
        let (verdict, note) = match error.downcast_ref::<CompileError>() {
            Some(error) => (Some(Verdict::CompileError), format!("gets CE\n{}", error.message)),
            None => (None, format!("was not judged in full: {error:#}")),
        };
        row.verdicts.resize(problem.cases.len(), verdict);
        row.notes.push(note);
        Ok(row)
    }

    fn fill(&mut self, runnable: &Runnable, problem: &Problem) -> Result<()> {
        for case in problem.cases {
            let attempt = problem.try_on(&runnable.launch, case)?;
            self.verdicts.push(attempt.as_ref().map(|attempt| attempt.verdict()));
            let Some(fault) = attempt.and_then(|attempt| attempt.fault) else { continue };
            if self.notes.is_empty() {
                self.notes.push(format!("gets {} on case {}\n{}", fault.verdict.label(), case.name, fault.reason));
            }
        }
        Ok(())
    }
}
