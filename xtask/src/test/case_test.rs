//! The tests that a program's case folder makes: one for each case, and one that fails for each mistake there.

use anyhow::{anyhow, Result};
use board_cases::case::{Case, Kind};
use board_cases::find::{self, Listing};
use board_run::paths::{self, has_extension, without_txt};
use board_run::workspace::Program;
use std::collections::HashSet;
use std::path::PathBuf;

pub struct CaseTest {
    /// `PROGRAM/CASE`.
    pub name: String,
    /// The case to run, or what is amiss in the folder.
    subject: Result<Case, String>,
}

pub struct CaseFolder {
    pub tests: Vec<CaseTest>,
    /// What is no part of a case, and no mistake either.
    pub left_out: Vec<PathBuf>,
}

impl CaseTest {
    pub fn case(&self) -> Result<&Case> {
        self.subject.as_ref().map_err(|complaint| anyhow!("{complaint}"))
    }
}

impl CaseFolder {
    pub fn of(program: Program) -> Self {
        let root = find::folder_of(program);
        let test = |name: &str, subject| CaseTest { name: format!("{}/{name}", program.name()), subject };
        let Listing { cases, unpaired, snapshots, folders_left_out } = match find::of_program(program) {
            Ok(listing) => listing,
            Err(error) => return Self { tests: vec![test("cases", Err(format!("{error:#}")))], left_out: Vec::new() },
        };

        let mut tests = Vec::new();
        if !cases.iter().any(|case| case.kind == Kind::Ordinary) {
            let advice = format!("add sample.in and sample.out to {}", paths::shown(&root));
            tests.push(test("cases", Err(format!("{} has no cases: {advice}", program.name()))));
        }
        let is_an_answer = |file: &PathBuf| ["out", "ans"].iter().any(|it| has_extension(&without_txt(file), it));
        let (mut orphans, others): (Vec<_>, Vec<_>) = unpaired.into_iter().partition(is_an_answer);
        let in_use: HashSet<_> = cases.iter().map(Case::snapshot).collect();
        orphans.extend(snapshots.into_iter().filter(|file| has_extension(file, "snap") && !in_use.contains(file)));
        for orphan in orphans {
            let name = paths::relative(&orphan, &root);
            tests.push(test(&name, Err(format!("{name} has no input beside it"))));
        }
        tests.extend(cases.into_iter().map(|case| test(&case.name.clone(), Ok(case))));
        Self { tests, left_out: [folders_left_out, others].concat() }
    }
}
