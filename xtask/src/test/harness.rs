//! The other end of `tests/harness.rs`, which describes what the two say to each other.

use crate::test::case::{Examiner, Snapshot};
use anyhow::{bail, Context, Result};
use board_run::cases::{self, has_extension, name_of, Case, Kind};
use board_run::console::Console;
use board_run::interrupt;
use board_run::output::write_to;
use board_run::workspace::{Program, Workspace};
use itertools::Itertools;
use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::path::{Path, PathBuf};

/// With this variable set there are no tests, so that Cargo can run all the others without repeating these.
pub const CASES_ARE_DONE: &str = "XTASK_CASES_ARE_DONE";

/// List and run a package's cases for tests/harness.rs
#[derive(clap::Args)]
pub struct Harness {
    package: String,
    /// The package's main binary, as Cargo built it for the tests
    binary: Option<PathBuf>,
}

struct Trial<'a> {
    name: String,
    program: Program<'a>,
    /// The case to run, or what is amiss in the folder.
    subject: Result<Case, String>,
}

impl Harness {
    pub fn run(self, console: &Console) -> Result<()> {
        if std::env::var_os(CASES_ARE_DONE).is_some() {
            return send(&[""]);
        }
        let workspace = Workspace::load(console)?;
        let programs = workspace.programs().filter(|&program| self.reaches(program));
        let trials: Vec<_> = programs.map(trials).flatten_ok().try_collect()?;
        send(&[&trials.iter().map(|trial| &trial.name).join("\n")])?;

        let mut examiners = HashMap::new();
        for line in io::stdin().lines() {
            let trial = trials.get(line?.parse::<usize>()?).context("there is no such test")?;
            let outcome = self.examine(trial, &mut examiners);
            interrupt::check()?;
            match outcome {
                Ok(None) => send(&["passed"])?,
                Ok(Some(Snapshot { file, report })) => send(&["snapshot", &file.to_string_lossy(), &report])?,
                Err(error) => send(&["failed", &format!("{error:#}")])?,
            }
        }
        Ok(())
    }

    fn reaches(&self, program: Program) -> bool {
        let is_main_binary = self.binary.is_some() && program.name() == self.package;
        let is_ours = program.package.name.as_str() == self.package;
        is_ours && program.is_solution() && (is_main_binary || program.target.is_example())
    }

    fn examine<'a>(&self, trial: &Trial<'a>, examiners: &mut HashMap<&'a str, Examiner>) -> Result<Option<Snapshot>> {
        let case = match &trial.subject {
            Ok(case) => case,
            Err(complaint) => bail!("{complaint}"),
        };
        let examiner = match examiners.entry(trial.program.name()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Examiner::new(trial.program, self.executable(trial.program)?)?),
        };
        examiner.examine(case)
    }

    fn executable(&self, program: Program) -> Result<PathBuf> {
        match &self.binary {
            Some(binary) if program.target.is_bin() => Ok(binary.clone()),
            // Cargo neither names examples to a test nor always rebuilds them for one.
            _ => Ok(program.build_with("dev")?.executable),
        }
    }
}

fn send(fields: &[&str]) -> Result<()> {
    let message = fields.iter().map(|field| field.replace('\0', "\\0") + "\0").join("");
    write_to(io::stdout(), &message)
}

fn trials(program: Program) -> Result<Vec<Trial>> {
    let listing = cases::own_listing(program)?;
    let trial = |name: &str, subject| Trial { name: format!("{}/{name}", program.name()), program, subject };
    let mut trials = Vec::new();
    if !listing.cases.iter().any(|case| case.kind == Kind::Ordinary) {
        let (name, folder) = (program.name(), program.case_folder());
        let complaint = format!("{name} has no cases: add sample.in and sample.out to {}", folder.display());
        trials.push(trial("has-cases", Err(complaint)));
    }
    for file in listing.unpaired.iter().filter(|file| is_orphan(file, &listing.cases)) {
        trials.push(trial(&name_of(file), Err(format!("{} has no .in beside it", file.display()))));
    }
    for case in listing.cases {
        let name = case.name.clone();
        // Git leaves line ends alone only in .in, .out and .ans files.
        let misnamed = [&case.input].into_iter().chain(&case.answer).find(|file| has_extension(file, "txt"));
        let subject = match misnamed {
            Some(file) => Err(format!("take the .txt off {}", file.display())),
            None => Ok(case),
        };
        trials.push(trial(&name, subject));
    }
    Ok(trials)
}

fn is_orphan(unpaired: &Path, cases: &[Case]) -> bool {
    if has_extension(unpaired, "snap") {
        return !cases.iter().any(|case| case.input.with_extension("snap") == unpaired);
    }
    [".out", ".ans", ".out.txt", ".ans.txt"].iter().any(|ending| name_of(unpaired).ends_with(ending))
}
