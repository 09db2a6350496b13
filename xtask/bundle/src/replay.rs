//! Proof that a bundle is what was tested: it does as well as the Cargo build on each case.

use anyhow::{ensure, Result};
use board_cases::case::{Case, Kind};
use board_cases::compare::Comparison;
use board_cases::find;
use board_cases::generator::Generator;
use board_cases::referee::{Referee, RefereeFlags};
use board_cases::rules::Rules;
use board_cases::verdict::{Fault, Verdict};
use board_run::output::count;
use board_run::process::{Ending, Guard, Input, Launch, Run};
use board_run::workspace::Program;
use std::path::Path;

/// What a Rust program exits with after a panic.
const PANIC_STATUS: i32 = 101;

/// How many of the generator's inputs to try.
const SEEDS: u64 = 50;

pub struct Replay<'a> {
    program: Program<'a>,
    bundled: Launch,
    original: Launch,
    rules: Rules,
    referee: Referee,
    cases: Vec<Case>,
    guard: Guard,
}

impl<'a> Replay<'a> {
    pub fn new(program: Program<'a>, bundled: &Path, original: &Path) -> Result<Self> {
        let (bundled, original) = (Launch::executable(bundled), Launch::executable(original));
        let cases = find::of_program(program)?.cases;
        let guard = Guard::new(cases.iter().flat_map(Case::files))?;
        let referee = RefereeFlags::default().resolve(Some(program), Comparison::Lines)?;
        Ok(Self { program, bundled, original, rules: Rules::of(program)?, referee, cases, guard })
    }

    /// Runs both executables on the program's cases, and returns a report.
    pub fn cases(&self) -> Result<String> {
        if self.cases.is_empty() {
            return Ok("has no cases to replay".into());
        }
        let (mut matched, mut wrong) = (0, Vec::new());
        for case in &self.cases {
            // A bad input is meant to be refused, so a failing status is no fault there.
            let answer = case
                .answer
                .as_ref()
                .filter(|_| case.kind != Kind::Bad)
                .map(|file| self.referee.read_answer(file))
                .transpose()?;
            let (run, verdict) =
                self.run(&format!("case {}", case.name), Input::File(&case.input), answer.as_deref())?;
            matched += usize::from(has_finished(&run));
            wrong.extend(verdict.map(|verdict| format!("{} ({})", case.name, verdict.label())));
        }
        let mut report = format!("matches the Cargo build on {}", count(matched, "case"));
        if !wrong.is_empty() {
            report += &format!("\n  warning: it is wrong on {}: {}", count(wrong.len(), "case"), wrong.join(", "));
        }
        Ok(report)
    }

    /// The same, and then on inputs from its generator if it has one.
    pub fn cases_and_generated_inputs(&self) -> Result<String> {
        let mut report = self.cases()?;
        let Some(generator) = Generator::of(self.program)? else { return Ok(report) };
        let (mut answered, mut crash) = (0, None);
        for seed in 1..=SEEDS {
            let name = format!("the generator's seed {seed}");
            let (run, verdict) = self.run(&name, Input::Bytes(&generator.generate(seed)?.input), None)?;
            answered += u64::from(run.succeeded());
            crash =
                crash.or(verdict.map(|verdict| format!("\n  warning: it is wrong on {name} ({})", verdict.label())));
        }
        report.extend(crash);
        // Both refuse the inputs of a generator that was written for another problem, and that proves nothing.
        if answered == 0 {
            return Ok(format!(
                "{report}\n  warning: it refuses every input from its generator, so those checked no answer"
            ));
        }
        Ok(format!("{report}\n  matches the Cargo build on {}", count(answered, "generated input")))
    }

    /// Fails unless the bundle does as the Cargo build does. Returns that build's run, and its verdict if it is wrong.
    ///
    /// Standard error is left out: a judge ignores it, and a panic or `dbg!` names the source file there.
    fn run(&self, name: &str, input: Input, answer: Option<&[u8]>) -> Result<(Run, Option<Verdict>)> {
        let run = |launch: &Launch| self.guard.run(launch, input, self.rules.limits.relaxed(), &self.rules.files);
        let expected = run(&self.original)?;
        if !has_finished(&expected) {
            let verdict = Fault::of(&expected).map(|fault| fault.verdict);
            return Ok((expected, verdict));
        }
        let found = run(&self.bundled)?;
        let fault = answer.map(|answer| self.referee.fault(input, &expected, answer)).transpose()?.flatten();
        if let Some(difference) = Comparison::Exact.first_difference(&expected.stdout, &found.stdout) {
            let is_as_good = match fault {
                None => self.referee.weigh(input, &found.stdout, answer.unwrap_or(&expected.stdout))?.is_none(),
                // Nothing can match a wrong output that changes from run to run.
                Some(_) => run(&self.original)?.stdout != expected.stdout,
            };
            ensure!(is_as_good, "on {name}, it prints something else than the Cargo build\n{difference}");
        }
        let (ours, theirs) = (found.describe_ending(), expected.describe_ending());
        ensure!(found.ending == expected.ending, "on {name}, it ends with\n{ours}\nand the Cargo build with\n{theirs}");
        Ok((expected, fault.map(|fault| fault.verdict)))
    }
}

/// Whether the program chose its own ending. Two crashes prove nothing, however alike they are.
fn has_finished(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(status) if status != PANIC_STATUS)
}
