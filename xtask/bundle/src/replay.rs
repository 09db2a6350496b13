//! Proof that a bundle is what was tested: it does what the Cargo build does on each case.

use anyhow::{bail, ensure, Result};
use board_cases::case::Case;
use board_cases::compare::Comparison;
use board_cases::find;
use board_cases::generator::Generator;
use board_cases::rules::Rules;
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
    cases: Vec<Case>,
    guard: Guard,
}

impl<'a> Replay<'a> {
    pub fn new(program: Program<'a>, bundled: &Path, original: &Path) -> Result<Self> {
        let (bundled, original) = (Launch::executable(bundled), Launch::executable(original));
        let cases = find::of_program(program)?.cases;
        let guard = Guard::new(cases.iter().flat_map(Case::files))?;
        Ok(Self { program, bundled, original, rules: Rules::of(program)?, cases, guard })
    }

    /// Runs both executables on the program's cases, and returns a report.
    pub fn cases(&self) -> Result<String> {
        if self.cases.is_empty() {
            return Ok("has no cases to replay".into());
        }
        for case in &self.cases {
            self.run(&format!("case {}", case.name), Input::File(&case.input))?;
        }
        Ok(format!("matches the Cargo build on {}", count(self.cases.len(), "case")))
    }

    /// The same, and then on inputs from its generator if it has one.
    pub fn cases_and_generated_inputs(&self) -> Result<String> {
        let report = self.cases()?;
        let Some(generator) = Generator::of(self.program)? else { return Ok(report) };
        let mut answered = 0;
        for seed in 1..=SEEDS {
            let generated = generator.generate(seed)?;
            let run = self.run(&format!("the generator's seed {seed}"), Input::Bytes(&generated.input))?;
            answered += u64::from(run.succeeded());
        }
        // Both refuse the inputs of a generator that was written for another problem, and that proves nothing.
        if answered == 0 {
            return Ok(format!(
                "{report}\n  warning: it refuses every input from its generator, so those checked no answer"
            ));
        }
        Ok(format!("{report}\n  matches the Cargo build on {}", count(answered, "generated input")))
    }

    /// Returns the Cargo build's run, if the bundle's matches it.
    fn run(&self, name: &str, input: Input) -> Result<Run> {
        let run = |launch: &Launch| self.guard.run(launch, input, self.rules.limits.relaxed(), &self.rules.files);
        let expected = run(&self.original)?;
        compare(name, &expected, &run(&self.bundled)?)?;
        Ok(expected)
    }
}

/// Standard error is left out: a judge ignores it, and a panic or `dbg!` names the source file there.
fn compare(input: &str, expected: &Run, found: &Run) -> Result<()> {
    ensure!(has_finished(expected), "on {input}, the Cargo build does not finish\n{}", expected.describe_ending());
    if let Some(difference) = Comparison::Exact.first_difference(&expected.stdout, &found.stdout) {
        bail!("on {input}, it prints something else than the Cargo build\n{difference}");
    }
    ensure!(
        found.ending == expected.ending,
        "on {input}, it ends with\n{}\nand the Cargo build with\n{}",
        found.describe_ending(),
        expected.describe_ending()
    );
    Ok(())
}

/// Whether the program chose its own ending. Two crashes prove nothing, however alike they are.
fn has_finished(run: &Run) -> bool {
    let Ending::Exited(status) = run.ending else { return false };
    // A signal leaves no code, and Windows gives a negative one for an exception.
    status.code().is_some_and(|code| code >= 0 && code != PANIC_STATUS)
}
