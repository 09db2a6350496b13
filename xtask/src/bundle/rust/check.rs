//! Proof that a bundle is what was tested: bare rustc builds it, and it does what the Cargo build does on each case.

use super::prune::code;
use super::rustc::Rustc;
use crate::output::count;
use crate::run::cases;
use crate::run::compare::Comparison;
use crate::run::limits::Limits;
use crate::run::process::{Ending, Launch};
use anyhow::{bail, ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::Edition;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Warnings that the code means something else than it did in 2021.
const CHANGES_OF_MEANING: [&str; 2] = ["array_into_iter", "non_fmt_panics"];

/// Returns the executable and a report.
pub fn compile(rustc: &Rustc, source: &str, edition: Edition, written_in: Edition) -> Result<(PathBuf, String)> {
    let (executable, findings) = rustc.build(source, edition)?;
    let compiler = format!("rustc {} in edition {edition}", rustc.version);
    let is_fatal = |it: &&Diagnostic| {
        it.level == DiagnosticLevel::Error || (written_in >= Edition::E2021 && CHANGES_OF_MEANING.contains(&code(it)))
    };
    let fatal = findings.iter().filter(is_fatal).take(3).map(|it| it.rendered.as_ref().unwrap_or(&it.message)).join("");
    ensure!(fatal.is_empty(), "it does not pass {compiler}\n\n{}", fatal.trim_end());
    let warnings = findings.iter().filter(|it| it.level == DiagnosticLevel::Warning && !it.spans.is_empty()).count();
    Ok((executable, format!("compiles on {compiler} with {}", count(warnings, "warning"))))
}

/// Returns a report.
pub fn replay(bundled: &Path, original: &Path, folder: &Path) -> Result<String> {
    let folders = ["", "odd", "bad"].into_iter().map(|kind| folder.join(kind)).filter(|folder| folder.is_dir());
    let cases: Vec<_> = folders.map(|folder| cases::find(&folder)).flatten_ok().try_collect()?;
    for case in &cases {
        let run = |executable| Launch::executable(executable).read(&case.input, Limits::generous());
        let (expected, found) = (run(original)?, run(bundled)?);
        let name = &case.name;
        ensure!(
            matches!(expected.ending, Ending::Exited(_)),
            "on case {name}, the Cargo build\n{}",
            expected.describe_ending()
        );
        if let Some(difference) = Comparison::Exact.first_difference(&expected.stdout, &found.stdout) {
            bail!("on case {name}, it prints something else than the Cargo build\n{difference}");
        }
        // Standard error is left out: a judge ignores it, and a panic or `dbg!` names the source file there.
        if found.ending != expected.ending {
            bail!(
                "on case {name}, it ends with\n{}\nand the Cargo build with\n{}",
                found.describe_ending(),
                expected.describe_ending()
            );
        }
    }
    Ok(match cases.len() {
        0 => "has no cases to replay".into(),
        replayed => format!("matches the Cargo build on {}", count(replayed, "case")),
    })
}
