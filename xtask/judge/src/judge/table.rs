//! A table of pupils against one problem's cases.

use crate::judge::class::{self, Row};
use crate::judge::problem::Problem;
use crate::judge::pupils::{printable, Pupil};
use anstyle::AnsiColor;
use anyhow::Result;
use board_cases::case::Case;
use board_cases::verdict::Verdict;
use board_run::console;
use board_run::runnable::compiler::CompilerFlags;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// Cases whose names take more columns than this, all together, are numbered instead.
const WIDEST_HEADINGS: usize = 100;
const VERDICT_WIDTH: usize = 3;

/// Prints each row as soon as it is known.
pub fn judge(problem: &Problem, pupils: &[Pupil], flags: &CompilerFlags) -> Result<Vec<Row>> {
    let headings = headings(problem.cases)?;
    let widths = headings.iter().map(|heading| heading.width().max(VERDICT_WIDTH)).collect_vec();
    let name_width = pupils.iter().map(|pupil| printable(&pupil.name).width()).max().unwrap_or(0);
    let top = headings.iter().zip(&widths).map(|(heading, &width)| padded(heading, width)).join(" ");
    console::say(format!("{}  {top}  passed", padded("", name_width)))?;

    let rows = class::judge(problem, pupils, flags, |pupil, row| {
        let name = padded(&printable(&pupil.name), name_width);
        let cells = row.verdicts.iter().zip(&widths).map(|(&verdict, &width)| cell(verdict, width)).join(" ");
        console::say(format!("{name}  {cells}  {}/{}", row.accepted(), problem.cases.len()))
    })?;
    for case in problem.cases.iter().filter(|case| case.answer.is_none()) {
        console::say(format!("\nCase {} has no .out or .ans", case.name))?;
    }
    Ok(rows)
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

/// A coloured verdict, or dashes for none, padded to `width`.
pub fn cell(verdict: Option<Verdict>, width: usize) -> String {
    let Some(verdict) = verdict else { return padded("--", width) };
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    format!("{style}{:width$}{style:#}", verdict.label())
}

/// By the columns that it takes on a terminal, where a Chinese character takes two.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
