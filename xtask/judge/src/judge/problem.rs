//! One program on one case.

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use board_cases::case::Case;
use board_cases::fingerprint::Fingerprint;
use board_cases::referee::Referee;
use board_cases::rules::Rules;
use board_cases::verdict::{Fault, Verdict};
use board_run::limits::Usage;
use board_run::process::{Input, Launch};
use unicode_width::UnicodeWidthStr;

/// All that is the same for every program.
pub struct Problem<'a> {
    pub cases: &'a [Case],
    pub rules: Rules,
    referee: Referee,
    /// One for each case.
    fingerprints: Vec<Fingerprint>,
}

pub struct Attempt {
    pub fault: Option<Fault>,
    pub usage: Usage,
}

impl<'a> Problem<'a> {
    pub fn new(cases: &'a [Case], rules: Rules, referee: Referee) -> Result<Self> {
        let fingerprints = cases.iter().map(Fingerprint::of).collect::<Result<_>>()?;
        let problem = Self { cases, rules, referee, fingerprints };
        problem.try_the_checker()?;
        Ok(problem)
    }

    /// Until it says no to something, so that a bad checker gives one error, before any verdict.
    fn try_the_checker(&self) -> Result<()> {
        let Referee::Checker(checker) = &self.referee else { return Ok(()) };
        let mut outcome = Ok(());
        for case in self.cases {
            let Some(answer) = &case.answer else { continue };
            let tried = checker.try_out(Input::File(&case.input), &self.referee.read_answer(answer)?);
            if tried.with_context(|| format!("on case {}", case.name))? {
                return Ok(());
            }
            outcome = Err(checker.distrust());
        }
        outcome
    }

    /// Fails if any case has changed.
    pub fn check_fingerprints(&self) -> Result<()> {
        self.fingerprints.iter().try_for_each(Fingerprint::check)
    }

    /// Runs the case of this index, unless it has no answer.
    pub fn try_on(&self, launch: &Launch, index: usize) -> Result<Option<Attempt>> {
        let (case, fingerprint) = (&self.cases[index], &self.fingerprints[index]);
        let Some(answer) = &case.answer else { return Ok(None) };
        fingerprint.check()?;
        let answer = self.referee.read_answer(answer)?;
        let input = Input::File(&case.input);
        let run = launch.run(input, self.rules.limits.with_room_for(&answer), &self.rules.files)?;
        fingerprint.check()?;
        let mut fault = self.referee.fault(input, &run, &answer).with_context(|| format!("on case {}", case.name))?;
        let may_use_files = run.succeeded() && run.stdout.is_empty() && self.rules.files.output.is_none();
        if may_use_files {
            if let Some(fault) = &mut fault {
                fault.reason +=
                    "\n    It printed nothing. If it uses files, name them with --input-file and --output-file.";
            }
        }
        Ok(Some(Attempt { fault, usage: run.usage }))
    }
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, |fault| fault.verdict)
    }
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
