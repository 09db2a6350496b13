//! Whether a draft compiles after the solution, and what rustc finds unused in it.

use super::cut::cut;
use super::draft::Draft;
use super::findings::{Clues, Findings};
use super::instances::{self, Instances};
use super::outline::Outline;
use super::reach::Roots;
use crate::rust::rustc::{is_error, Rustc};
use crate::rust::syntax::tokens::words;
use anyhow::{ensure, Result};
use cargo_metadata::Edition;
use itertools::Itertools;
use std::fs;

/// The solution's own unused code counts as used.
const LINTS: [&str; 3] = ["--cap-lints=warn", "--allow=dead_code", "--check-cfg=cfg()"];

pub struct Trial<'a> {
    pub rustc: &'a Rustc,
    pub edition: Edition,
    /// The flags for the crates that are left to the judge.
    pub externs: &'a [String],
    pub solution: &'a str,
    /// The `cfg` flags that are tried, in every combination.
    pub flags: Vec<String>,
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

impl Proven {
    /// Whether it instantiates the same functions as `other`, apart from these `modules` in their paths.
    pub fn runs_like(&self, other: &Self, modules: &[&str]) -> bool {
        let plain = |name: &String| words(name).filter(|word| !modules.contains(word)).join(" ");
        let names = |findings: &Findings| findings.instances.names.iter().map(plain).sorted().collect_vec();
        self.findings.iter().map(names).eq(other.findings.iter().map(names))
    }
}

pub struct Failure {
    pub errors: Vec<Clues>,
    /// The first error.
    pub message: String,
}

impl Trial<'_> {
    /// On the way, this drops imports of what is gone.
    pub fn run(&self, draft: Draft, roots: &Roots) -> Result<Outcome> {
        let file = format!("{}{}", self.solution, draft.text);
        let mut all_findings = Vec::new();
        for set in self.flags.iter().powerset() {
            let findings = self.analyse(&file, &set)?;
            let repaired = without_broken_imports(&draft, &findings, roots)?;
            if repaired != draft {
                return self.run(repaired, roots);
            }
            if let Some(message) = findings.first_error() {
                return Ok(Outcome::Fails(Failure { errors: findings.clues(&file), message }));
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
        let mut arguments = [LINTS.as_slice(), &instances::FLAGS].concat();
        arguments.extend(self.externs.iter().map(String::as_str));
        arguments.push("-Cdebug-assertions=no");
        for flag in set_flags {
            match flag.as_str() {
                "debug_assertions" => arguments.push("-Cdebug-assertions=yes"),
                other => arguments.extend(["--cfg", other]),
            }
        }
        let diagnostics = self.rustc.run(file, self.edition, &arguments)?;
        let mut instances = Instances::default();
        if !diagnostics.iter().any(is_error) {
            let llvm = fs::read_to_string(self.rustc.made(instances::FILE_NAME))?;
            instances = Instances::read(&llvm, 1 + self.solution.lines().count());
        }
        Ok(Findings { diagnostics, instances, draft_start: self.solution.len() })
    }
}

fn without_broken_imports(draft: &Draft, findings: &Findings, roots: &Roots) -> Result<Draft> {
    let broken = findings.broken_imports();
    if broken.is_empty() {
        return Ok(draft.clone());
    }
    let outline = Outline::of(&draft.text)?;
    let barred = outline.units.iter().positions(|unit| unit.is_among(&broken)).collect_vec();
    Ok(draft.edited(&cut(&outline, &roots.reach(&outline, &barred))))
}
