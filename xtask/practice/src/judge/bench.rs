//! One program on one case.

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use board_run::cases::Case;
use board_run::process::{Input, Launch, Usage};
use board_run::referee::Referee;
use board_run::rules::Rules;
use board_run::verdict::{Fault, Verdict};
use unicode_width::UnicodeWidthStr;

/// All that is the same for every program.
pub struct Bench<'a> {
    pub cases: &'a [Case],
    pub rules: Rules,
    pub referee: Referee,
}

pub struct Trial {
    pub fault: Option<Fault>,
    pub usage: Usage,
}

impl Bench<'_> {
    /// `None` for a case without an answer, which is not run.
    pub fn try_on(&self, launch: &Launch, case: &Case) -> Result<Option<Trial>> {
        let Some(answer) = &case.answer else { return Ok(None) };
        let answer = self.referee.read_answer(answer)?;
        let input = Input::File(&case.input);
        let run = launch.run(input, self.rules.limits.with_room_for(&answer), &self.rules.files)?;
        let mut fault = self.referee.fault(input, &run, &answer).with_context(|| format!("on case {}", case.name))?;
        let may_use_files = run.succeeded() && run.stdout.is_empty() && self.rules.files.output.is_none();
        if may_use_files {
            if let Some(fault) = &mut fault {
                fault.reason +=
                    "\n    It printed nothing. If it uses files, name them with --input-file and --output-file.";
            }
        }
        Ok(Some(Trial { fault, usage: run.usage }))
    }
}

impl Trial {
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
