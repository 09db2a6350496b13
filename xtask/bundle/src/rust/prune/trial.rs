//! Whether a draft compiles after the solution, and what rustc finds unused in it.

use super::cut::cut;
use super::draft::Draft;
use super::facts::words;
use super::findings::Findings;
use super::outline::Outline;
use super::reach::Roots;
use crate::rust::rustc::Rustc;
use crate::rust::syntax::edits::Edits;
use anyhow::{ensure, Result};
use cargo_metadata::Edition;
use itertools::Itertools;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::Path;

/// The solution's own unused code counts as used.
const CHECK_ONLY: [&str; 4] = ["--emit=metadata", "--cap-lints=warn", "--allow=dead_code", "--check-cfg=cfg()"];

/// Each takes about 20 MB on the disk, and most bundles need no more.
const CACHED_RUNS: usize = 4;

pub struct Trial<'a> {
    pub rustc: &'a Rustc,
    pub edition: Edition,
    pub solution: &'a str,
    /// The `cfg` flags that are tried, in every combination.
    pub flags: Vec<String>,
    /// Where rustc keeps its work from one bundle to the next. `None` while another bundle is using it.
    pub cache: Option<&'a Path>,
    /// How often rustc has run.
    pub runs: Cell<usize>,
}

pub enum Outcome {
    Compiles(Proven),
    Fails(Failure),
}

/// A draft that compiles.
pub struct Proven {
    pub draft: Draft,
    /// One for each combination of flags.
    pub findings: Vec<Findings>,
}

pub struct Failure {
    /// The words that the errors point at.
    pub words: BTreeSet<String>,
    /// The first error.
    pub message: String,
}

impl Trial<'_> {
    /// On the way, this drops imports of what is gone and applies edition fixes.
    pub fn run(&self, draft: Draft, roots: &Roots) -> Result<Outcome> {
        let file = format!("{}{}", self.solution, draft.text);
        let mut all_findings = Vec::new();
        for set in self.flags.iter().powerset() {
            let findings = self.analyse(&file, &set)?;
            let repaired = draft.edited(&repairs(&draft, &findings, roots)?);
            if repaired != draft {
                return self.run(repaired, roots);
            }
            if let Some(message) = findings.first_error() {
                let words = findings.error_places().flat_map(|at| words(&file[at])).map_into().collect();
                return Ok(Outcome::Fails(Failure { words, message }));
            }
            ensure!(
                !findings.has_unsettled_feature(),
                "a macro builds a cfg(feature) from its arguments, which cannot be settled"
            );
            all_findings.push(findings);
        }
        Ok(Outcome::Compiles(Proven { draft, findings: all_findings }))
    }

    fn analyse(&self, file: &str, set_flags: &[&String]) -> Result<Findings> {
        let mut arguments = CHECK_ONLY.to_vec();
        arguments.push("-Cdebug-assertions=no");
        for flag in set_flags {
            match flag.as_str() {
                "debug_assertions" => arguments.push("-Cdebug-assertions=yes"),
                other => arguments.extend(["--cfg", other]),
            }
        }
        let run = self.runs.replace(self.runs.get() + 1);
        // After an edit, each run reads nearly the same text as the run of that number did before.
        let incremental = format!("-Cincremental=run-{run}");
        let diagnostics = match self.cache {
            Some(folder) if run < CACHED_RUNS => {
                arguments.push(&incremental);
                self.rustc.run_in(folder, file, self.edition, &arguments)?
            }
            _ => self.rustc.run(file, self.edition, &arguments)?,
        };
        Ok(Findings { diagnostics, draft_start: self.solution.len() })
    }
}

fn repairs(draft: &Draft, findings: &Findings, roots: &Roots) -> Result<Edits> {
    let broken = findings.broken_imports();
    if broken.is_empty() {
        return Ok(findings.migrations());
    }
    let outline = Outline::of(&draft.text)?;
    let barred = outline.units.iter().positions(|unit| unit.is_among(&broken)).collect_vec();
    Ok(cut(&outline, &roots.reach(&outline, &barred)))
}
