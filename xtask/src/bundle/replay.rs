//! Proof that a bundle is what was tested: it does what the Cargo build does on each case.

use crate::output::count;
use crate::run::cases;
use crate::run::compare::Comparison;
use crate::run::limits::Limits;
use crate::run::process::{Ending, Launch, Run};
use anyhow::{bail, ensure, Result};
use std::path::Path;

/// What a Rust program exits with after a panic.
const PANIC_STATUS: i32 = 101;

/// Runs both executables on the cases in `folder`, and returns a report.
pub fn replay(bundled: &Path, original: &Path, folder: &Path) -> Result<String> {
    let mut cases = Vec::new();
    for kind in ["", "odd", "bad"] {
        let folder = folder.join(kind);
        if folder.is_dir() {
            cases.extend(cases::find(&folder)?);
        }
    }
    if cases.is_empty() {
        return Ok("has no cases to replay".into());
    }
    for case in &cases {
        let run = |executable| Launch::executable(executable).read(&case.input, Limits::generous());
        compare(&case.name, &run(original)?, &run(bundled)?)?;
    }
    Ok(format!("matches the Cargo build on {}", count(cases.len(), "case")))
}

/// Standard error is left out: a judge ignores it, and a panic or `dbg!` names the source file there.
fn compare(case: &str, expected: &Run, found: &Run) -> Result<()> {
    ensure!(has_finished(expected), "on case {case}, the Cargo build does not finish\n{}", expected.describe_ending());
    if let Some(difference) = Comparison::Exact.first_difference(&expected.stdout, &found.stdout) {
        bail!("on case {case}, it prints something else than the Cargo build\n{difference}");
    }
    ensure!(
        found.ending == expected.ending,
        "on case {case}, it ends with\n{}\nand the Cargo build with\n{}",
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
