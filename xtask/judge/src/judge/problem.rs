//! One program on one case.

use anyhow::{Context, Result};
use board_cases::case::Case;
use board_cases::referee::Referee;
use board_cases::rules::Rules;
use board_cases::verdict::{Fault, Verdict};
use board_run::limits::Usage;
use board_run::process::{Guard, Input, Launch};

/// All that is the same for every program.
pub struct Problem<'a> {
    /// As in `--problem`.
    pub name: Option<&'a str>,
    pub cases: &'a [Case],
    pub rules: Rules,
    pub referee: Referee,
    pub guard: &'a Guard,
}

pub struct Attempt {
    pub fault: Option<Fault>,
    pub usage: Usage,
}

impl Problem<'_> {
    /// Runs the case, unless it has no answer.
    pub fn try_on(&self, launch: &Launch, case: &Case) -> Result<Option<Attempt>> {
        let Some(answer) = &case.answer else { return Ok(None) };
        let answer = self.referee.read_answer(answer)?;
        let input = Input::File(&case.input);
        let run = self.guard.run(launch, input, self.rules.limits.with_room_for(&answer), &self.rules.files)?;
        let mut fault = self.referee.fault(input, &run, &answer).with_context(|| format!("on case {}", case.name))?;
        let printed_nothing = self.rules.files.output.is_none() && run.stdout.is_empty();
        if let (Some(fault), true) = (&mut fault, printed_nothing) {
            let hint = "name them with --input-file and --output-file";
            if let Some(file) = run.new_files.first() {
                fault.reason +=
                    &format!("\n    It printed nothing, and wrote {file}. If the problem uses files, {hint}.");
            } else if run.succeeded() {
                fault.reason += &format!("\n    It printed nothing. If it uses files, {hint}.");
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
