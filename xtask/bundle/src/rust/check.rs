//! Whether bare rustc builds a bundle, as a judge would have it do.

use super::rustc::{code, is_error, is_warning, Rustc};
use anyhow::{ensure, Result};
use board_run::cargo::STACK_FLAG;
use board_run::output::count;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::Edition;
use itertools::Itertools;

/// Warnings that the code means something else than it did in 2021.
const CHANGES_OF_MEANING: [&str; 2] = ["array_into_iter", "non_fmt_panics"];
const MOST_ERRORS_SHOWN: usize = 3;

/// How a judge calls its compiler.
pub struct Setting<'a> {
    pub edition: Edition,
    /// The name that it passes with `--cfg`.
    pub cfg: Option<&'a str>,
    /// The flags for the crates that it has installed.
    pub externs: &'a [String],
}

impl Setting<'_> {
    pub fn flags(&self) -> Vec<&str> {
        let cfg = self.cfg.into_iter().flat_map(|name| ["--cfg", name]);
        self.externs.iter().map(String::as_str).chain(cfg).chain(["-O"]).chain(STACK_FLAG).collect()
    }
}

/// Makes [`Rustc::executable`], and returns a report. `written_in` is the solution's own edition.
pub fn compile(rustc: &Rustc, source: &str, setting: &Setting, written_in: Edition) -> Result<String> {
    let mut compiler = format!("rustc {} in edition {}", rustc.version, setting.edition);
    compiler.extend(setting.cfg.map(|name| format!(" under --cfg {name}")));
    let findings = rustc.run(source, setting.edition, &setting.flags())?;

    let changes_meaning = |finding| written_in >= Edition::E2021 && CHANGES_OF_MEANING.contains(&code(finding));
    let fatal = findings.iter().filter(|finding| is_error(finding) || changes_meaning(finding));
    let shown = fatal.take(MOST_ERRORS_SHOWN).map(rendered).join("");
    ensure!(shown.is_empty(), "it does not pass {compiler}\n\n{}", shown.trim_end());

    let warnings = findings.iter().filter(|finding| is_warning(finding)).count();
    Ok(format!("compiles on {compiler} with {}", count(warnings, "warning")))
}

fn rendered(finding: &Diagnostic) -> &str {
    finding.rendered.as_ref().unwrap_or(&finding.message)
}
