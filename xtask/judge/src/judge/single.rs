//! One program, with a line for each case.

use crate::judge::problem::Problem;
use crate::judge::table::{cell, padded};
use anyhow::{ensure, Result};
use board_cases::verdict::Verdict;
use board_run::console;
use board_run::limits::megabytes;
use board_run::output::count;
use board_run::process::Launch;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

pub fn judge(problem: &Problem, launch: &Launch) -> Result<()> {
    let width = problem.cases.iter().map(|case| case.name.width()).max().unwrap_or(0);
    let mut verdicts = Vec::new();
    for case in problem.cases {
        let name = padded(&case.name, width);
        let Some(attempt) = problem.try_on(launch, case)? else {
            console::say(format!("{} {name}  has no .out or .ans", cell(None, 3)))?;
            continue;
        };
        let (seconds, megabytes) = (attempt.usage.cpu.as_secs_f64(), megabytes(attempt.usage.peak_bytes));
        console::say(format!("{} {name}  {seconds:.3} s {megabytes:6.1} MB", cell(Some(attempt.verdict()), 3)))?;
        if let Some(fault) = &attempt.fault {
            console::say(&fault.reason)?;
        }
        verdicts.push(attempt.verdict());
    }

    let counted = verdicts.iter().sorted().dedup_with_count();
    let mut tally = counted.map(|(times, verdict)| format!("{times} {}", verdict.label())).collect_vec();
    let unanswered = problem.cases.len() - verdicts.len();
    if unanswered > 0 {
        tally.push(format!("{unanswered} without an answer"));
    }
    let cases = count(problem.cases.len(), "case");
    console::say(format!("{cases}: {} (limits: {})", tally.join(", "), problem.rules.limits))?;
    let accepted = verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
    ensure!(accepted == problem.cases.len(), "not every case was accepted");
    Ok(())
}
