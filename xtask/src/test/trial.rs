//! The tests that a program's case folder makes: one for each case, and one that fails for each mistake there.

use crate::test::snapshot;
use anyhow::{anyhow, Result};
use board_cases::case::{Case, Kind};
use board_cases::find;
use board_run::paths::{self, has_extension, name_of};
use board_run::workspace::Program;
use std::path::Path;

pub struct CaseTest<'a> {
    /// `PROGRAM/CASE`.
    pub name: String,
    pub program: Program<'a>,
    /// The case to run, or what is amiss in the folder.
    subject: Result<Case, String>,
}

impl CaseTest<'_> {
    pub fn case(&self) -> Result<&Case> {
        self.subject.as_ref().map_err(|complaint| anyhow!("{complaint}"))
    }

    pub fn has_snapshot(&self) -> bool {
        self.subject.as_ref().is_ok_and(|case| snapshot::file_of(case).exists())
    }
}

pub fn all(program: Program) -> Result<Vec<CaseTest>> {
    let shown = |path: &Path| paths::shown(path);
    let listing = find::of_program(program)?;
    let trial = |name: &str, subject| CaseTest { name: format!("{}/{name}", program.name()), program, subject };
    let mut trials = Vec::new();
    if !listing.cases.iter().any(|case| case.kind == Kind::Ordinary) {
        let (name, folder) = (program.name(), shown(&find::folder_of(program)));
        trials.push(trial("has-cases", Err(format!("{name} has no cases: add sample.in and sample.out to {folder}"))));
    }
    for file in listing.unpaired.iter().chain(&listing.snapshots).filter(|file| is_orphan(file, &listing.cases)) {
        trials.push(trial(&name_of(file), Err(format!("{} has no .in beside it", shown(file)))));
    }
    for case in listing.cases {
        let name = case.name.clone();
        trials.push(trial(&name, Ok(case)));
    }
    Ok(trials)
}

fn is_orphan(unpaired: &Path, cases: &[Case]) -> bool {
    if has_extension(unpaired, "snap") {
        return !cases.iter().any(|case| snapshot::file_of(case) == unpaired);
    }
    [".out", ".ans", ".out.txt", ".ans.txt"].iter().any(|ending| name_of(unpaired).ends_with(ending))
}
