//! A class on one problem.

use crate::judge::problem::Problem;
use crate::judge::pupils::{printable, Pupil, Work};
use crate::progress;
use anyhow::{Context, Result};
use board_cases::checker::StyleNeeded;
use board_cases::verdict::Verdict;
use board_run::process::Launch;
use board_run::runnable::compiler::CompilerFlags;
use board_run::runnable::source::CompileError;
use board_run::{interrupt, paths, runnable};
use itertools::{izip, Itertools};
use rayon::prelude::*;

/// How one pupil did.
#[derive(Default)]
pub struct Row {
    /// One for each case, and `None` for one that was not judged.
    pub verdicts: Vec<Option<Verdict>>,
    /// The first fault, and whatever ended the row early.
    pub notes: Vec<String>,
    pub has_no_work: bool,
    /// Each case is worth 1.
    marks: f64,
}

/// A row for each pupil, which `on_row` sees as soon as it is known.
pub fn judge(
    problem: &Problem,
    pupils: &[Pupil],
    flags: &CompilerFlags,
    mut on_row: impl FnMut(&Pupil, &Row) -> Result<()>,
) -> Result<Vec<Row>> {
    let works = pupils.iter().map(|pupil| pupil.work_for(problem.name)).collect_vec();
    let programs = compile_all(&works, flags);
    // One at a time, so that they do not slow each other down.
    let bar = progress::bar(pupils.len() as u64).with_message("judging");
    let mut rows = Vec::new();
    for (pupil, work, program) in izip!(pupils, &works, programs) {
        let name = printable(&pupil.name_with(work));
        let row = Row::of(&name, program, problem).with_context(|| format!("at {name}"))?;
        bar.suspend(|| on_row(pupil, &row))?;
        bar.inc(1);
        rows.push(row);
    }
    Ok(rows)
}

/// `None` for a pupil who handed in nothing.
fn compile_all(works: &[Work], flags: &CompilerFlags) -> Vec<Option<Result<Launch>>> {
    let here = paths::current_folder();
    let compile = |work: &Work| match work {
        Work::Command(command) => Some(runnable::prepare(command, &here, flags)),
        Work::Source { file, is_alone } => Some(runnable::prepare_file(file, *is_alone, &here, flags)),
        Work::Unclear(why) => Some(Err(anyhow::Error::msg(why.clone()))),
        Work::Nothing => None,
    };
    let bar = progress::bar(works.len() as u64).with_message("compiling");
    works.par_iter().map(compile).inspect(|_| bar.inc(1)).collect()
}

impl Row {
    /// One program's trouble does not stop the others.
    fn of(name: &str, program: Option<Result<Launch>>, problem: &Problem) -> Result<Self> {
        let mut row = Self { has_no_work: program.is_none(), ..Self::default() };
        let mut on_the_rest = None;
        if let Some(Err(error)) = program.map(|program| row.fill(name, &program?, problem)) {
            interrupt::check()?;
            if error.is::<StyleNeeded>() {
                return Err(error);
            }
            if let Some(error) = error.downcast_ref::<CompileError>() {
                on_the_rest = Some(Verdict::CompileError);
                row.notes.push(format!("{name} gets CE\n{}", error.message));
            } else {
                row.notes.push(format!("{name} was not judged in full: {error:#}"));
            }
        }
        row.verdicts.resize(problem.cases.len(), on_the_rest);
        Ok(row)
    }

    fn fill(&mut self, name: &str, program: &Launch, problem: &Problem) -> Result<()> {
        for case in problem.cases {
            let attempt = problem.try_on(program, case)?;
            self.verdicts.push(attempt.as_ref().map(|attempt| attempt.verdict()));
            let Some(attempt) = attempt else { continue };
            self.marks += attempt.fault.as_ref().map_or(1.0, |fault| fault.share);
            if let (Some(fault), true) = (attempt.fault, self.notes.is_empty()) {
                let verdict = fault.verdict.label();
                self.notes.push(format!("{name} gets {verdict} on case {}\n{}", case.name, fault.reason));
            }
        }
        Ok(())
    }

    pub fn accepted(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Accepted)).count()
    }

    pub fn is_flawless(&self) -> bool {
        self.accepted() == self.verdicts.len()
    }

    /// Out of 100, unless a verdict is missing.
    pub fn score(&self) -> Option<f64> {
        let is_known = self.has_no_work || !self.verdicts.contains(&None);
        is_known.then(|| 100.0 * self.marks / self.verdicts.len() as f64)
    }
}
