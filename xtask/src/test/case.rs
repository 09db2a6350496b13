//! What a program must do on one of its own cases.

use crate::test::rerun;
use crate::test::snapshot::Snapshot;
use anyhow::{bail, ensure, Result};
use board_cases::case::{Case, Kind};
use board_cases::compare::Comparison;
use board_cases::find;
use board_cases::referee::{Referee, RefereeFlags};
use board_cases::rules::Rules;
use board_cases::verdict::Fault;
use board_run::files::NamedFiles;
use board_run::limits::Limits;
use board_run::manifest;
use board_run::output::save;
use board_run::process::{Ending, Guard, Input, Launch, Run};
use board_run::text::whole_lines;
use board_run::workspace::Program;
use serde::Deserialize;
use std::path::Path;
use std::time::Duration;

/// Tests are not optimised, so they get this many times the time limit, within the bounds below.
const SLOWNESS: u32 = 20;
const SHORTEST_TIME: Duration = Duration::from_secs(5);
const LONGEST_TIME: Duration = Duration::from_secs(40);
/// Enough for a panic with its backtrace.
const MESSAGE_LINES: usize = 100;

/// `package.metadata.test`. It binds only `test`, so that `judge` stays as forgiving as a judge is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeclaredTest {
    compare: Option<Comparison>,
}

/// Runs one program's cases.
pub struct Examiner<'a> {
    program: Program<'a>,
    /// Whether an answer file that differs only by its newlines is mended.
    mends_newlines: bool,
    launch: Launch,
    limits: Limits,
    files: NamedFiles,
    guard: Guard,
    referee: Referee,
    /// A checker knows nothing of input that must be refused.
    referee_of_refusals: Referee,
    /// The case that ran out of time. The others would most likely each take as long, so they are not run.
    hung_on: Option<String>,
}

impl<'a> Examiner<'a> {
    pub fn new(program: Program<'a>, launch: Launch, mends_newlines: bool) -> Result<Self> {
        let Rules { limits, files } = Rules::of(program)?;
        let time = (SLOWNESS * limits.cpu).clamp(SHORTEST_TIME, LONGEST_TIME).max(limits.cpu);
        let DeclaredTest { compare } = manifest::read(Some(program), "test")?;
        let by = compare.unwrap_or(Comparison::Lines);
        // A mistake in the folder is reported as a test of its own.
        let cases = find::of_program(program).unwrap_or_default().cases;
        Ok(Self {
            program,
            mends_newlines,
            launch,
            limits: Limits { output_bytes: limits.output_bytes, ..limits.relaxed().stopped_after(time) },
            files,
            guard: Guard::new(cases.iter().flat_map(Case::files))?,
            referee: RefereeFlags::default().resolve(Some(program), by)?,
            referee_of_refusals: Referee::Comparison { by, tolerance: None },
            hung_on: None,
        })
    }

    /// The snapshot comes last, so that accepting one cannot approve a wrong answer or a panic.
    pub fn examine(&mut self, case: &Case) -> Result<Snapshot> {
        if let Some(earlier) = &self.hung_on {
            bail!("not run, because {} did not finish case {earlier}", self.program.name());
        }
        let is_bad = case.kind == Kind::Bad;
        ensure!(is_bad || case.answer.is_some(), "this case has no answer; input that must be refused goes in bad/");
        let answer = match &case.answer {
            Some(file) => self.referee_of(case).read_answer(file)?,
            None => Vec::new(),
        };
        let run =
            self.guard.run(&self.launch, Input::File(&case.input), self.limits.with_room_for(&answer), &self.files)?;
        if matches!(run.ending, Ending::OutOfTime | Ending::Stalled) {
            self.hung_on = Some(case.name.clone());
            bail!("{} did not finish case {} in {} s", self.program.name(), case.name, self.limits.wall.as_secs_f64());
        }
        check_ending(&run, case)?;
        if let Some(file) = &case.answer {
            self.check_output(case, &run.stdout, &answer, file)?;
        }
        Ok(Snapshot::of(&run, case))
    }

    fn referee_of(&self, case: &Case) -> &Referee {
        match case.kind {
            Kind::Bad => &self.referee_of_refusals,
            Kind::Ordinary | Kind::Odd => &self.referee,
        }
    }

    fn check_output(&self, case: &Case, output: &[u8], answer: &[u8], answer_file: &Path) -> Result<()> {
        let is_mendable = answer != output && with_plain_newlines(answer) == output;
        if is_mendable && self.mends_newlines {
            self.guard.accept_changes();
            return save(answer_file, output);
        }
        let referee = self.referee_of(case);
        let Some(fault) = referee.weigh(Input::File(&case.input), output, answer)? else { return Ok(()) };
        ensure!(is_mendable, "the output is wrong\n{}", fault.reason);
        let rerun = rerun(Some(self.program));
        bail!("the answer lacks its final newline, or has CRLF\n{}\nTo mend it: {rerun} --fix-newlines", fault.reason)
    }
}

fn check_ending(run: &Run, case: &Case) -> Result<()> {
    let ending = run.describe_ending_with(MESSAGE_LINES);
    if case.kind == Kind::Bad {
        let is_refused = run.ending == Ending::Exited(1);
        let is_one_line = whole_lines(&run.stderr).len() == 1;
        ensure!(is_refused && is_one_line, "expected status 1 and one line of error, found\n{ending}");
        return Ok(());
    }
    ensure!(run.succeeded(), "expected status 0, found\n{ending}");
    match Fault::of(run) {
        Some(fault) => bail!("the output is wrong\n{}", fault.reason),
        None => Ok(()),
    }
}

/// `text` with every line, the last included, ending in a bare line feed.
fn with_plain_newlines(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        plain.extend(line.strip_suffix(b"\r").unwrap_or(line));
        plain.push(b'\n');
    }
    plain
}
