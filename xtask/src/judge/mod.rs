//! `cargo xtask judge`: verdicts for a folder of cases.

use crate::output::{count, say, shown};
use crate::run::cases::{self, Case};
use crate::run::compare::Comparison;
use crate::run::limits::MEGABYTE;
use crate::run::process::{Input, Launch};
use crate::run::rules::{RuleFlags, Rules};
use crate::run::verdict::Verdict;
use crate::text;
use crate::workspace::Workspace;
use anstyle::AnsiColor;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::PathBuf;

/// Run a program on every NAME.in that has a NAME.out or NAME.ans, and give each a verdict
///
/// The verdicts are AC (accepted), WA (wrong answer), TLE (time limit exceeded), MLE (memory limit exceeded) and
/// RE (runtime error). The exit status is 0 only if every case is AC.
#[derive(clap::Args)]
pub struct Judge {
    /// A binary or example of the workspace
    name: String,
    /// The folder of cases [default: tests/NAME]
    dir: Option<PathBuf>,
    /// Judge this shell command instead, under NAME's limits: ./a.out, or "python3 knight.py"
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// How to compare an output with its answer
    #[arg(long, value_name = "BY", default_value = "lines")]
    compare: Comparison,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Judge {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let program = workspace.program(&self.name)?;
        let rules = self.rules.resolve(Some(program))?;
        let limits = rules.limits;
        let folder = self.dir.clone().unwrap_or_else(|| program.case_folder());
        ensure!(!folder.is_file(), "{} is a file: give a folder of cases, and a program after --run", shown(&folder));
        let cases = cases::find(&folder)?;
        ensure!(!cases.is_empty(), "{} has no cases: no file in it is named NAME.in", shown(&folder));
        let launch = match &self.run {
            Some(line) => Launch::Shell(line.clone()),
            None => Launch::executable(program.build()?.executable),
        };

        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let verdicts: Vec<_> = cases.iter().map(|case| self.judge(&launch, case, &rules, width)).try_collect()?;
        let tally = verdicts.iter().sorted().dedup_with_count().map(|(n, verdict)| format!("{n} {}", verdict.label()));
        say(format!("{}: {} (limits: {limits})", count(cases.len(), "case"), tally.format(", ")))?;
        ensure!(verdicts.iter().all(|&verdict| verdict == Verdict::Accepted), "not every case was accepted");
        Ok(())
    }

    fn judge(&self, launch: &Launch, case: &Case, rules: &Rules, width: usize) -> Result<Verdict> {
        let Some(answer) = &case.answer else {
            say(format!("--  {:width$}  has no .out or .ans", case.name))?;
            return Ok(Verdict::NoAnswer);
        };
        let answer = text::read(answer)?;
        let answer = if self.compare == Comparison::Exact { answer } else { text::unwrap_encoding(&answer) };
        let run = launch.run(Input::File(&case.input), rules.limits.with_room_for(&answer), &rules.files)?;
        let (verdict, reason) = Verdict::of(&run, &answer, self.compare);

        let style = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
        let megabytes = |bytes| format!("{:6.1} MB", bytes as f64 / MEGABYTE as f64);
        let memory = run.usage.peak_bytes.map_or("memory not measured on this system".into(), megabytes);
        let seconds = run.usage.cpu.as_secs_f64();
        say(format!("{style}{:3}{style:#} {:width$}  {seconds:.3} s {memory}", verdict.label(), case.name))?;
        reason.map_or(Ok(()), say)?;
        Ok(verdict)
    }
}
