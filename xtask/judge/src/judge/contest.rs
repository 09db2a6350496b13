//! A class on each of its problems, and all that is reported of it.

use crate::judge::class::{self, Row};
use crate::judge::marks::Marks;
use crate::judge::problem::Problem;
use crate::judge::pupils::{printable, Pupil, Work};
use crate::judge::table;
use anyhow::{bail, ensure, Result};
use board_run::console;
use board_run::output::count;
use board_run::runnable::compiler::CompilerFlags;
use itertools::{iproduct, Itertools};
use std::path::Path;

pub struct Contest<'a> {
    pub problems: &'a [Problem<'a>],
    pub pupils: &'a [Pupil],
    pub flags: &'a CompilerFlags,
    pub csv: Option<&'a Path>,
}

impl Contest<'_> {
    /// Prints a table of scores if `wants_marks`, and else one of verdicts on the only problem.
    pub fn judge(&self, wants_marks: bool) -> Result<()> {
        let mut works = iproduct!(self.pupils, self.problems).map(|(pupil, problem)| pupil.work_for(problem.name));
        let names = self.problems.iter().map(|problem| problem.name.unwrap_or("these cases")).join(" or ");
        let names = printable(&names);
        ensure!(works.any(|work| !matches!(work, Work::Nothing)), "no pupil has a source file for {names}");
        if wants_marks {
            return self.print_marks();
        }
        self.conclude(&[table::judge(&self.problems[0], self.pupils, self.flags)?])
    }

    /// Marking has succeeded once every score is known, however low.
    fn is_for_marks(&self) -> bool {
        self.csv.is_some() || self.problems.len() > 1
    }

    fn print_marks(&self) -> Result<()> {
        let names = self.problems.iter().map(|problem| problem.name.unwrap_or("score")).collect_vec();
        for problem in self.problems {
            if let Some(case) = problem.cases.iter().find(|case| case.answer.is_none()) {
                let problem = printable(problem.name.unwrap_or("the problem"));
                bail!("case {} of {problem} has no .out or .ans, so no score can be given", case.name);
            }
        }
        let mut results = Vec::new();
        for (number, problem) in (1..).zip(self.problems) {
            if let [_] = self.problems {
                results.push(table::judge(problem, self.pupils, self.flags)?);
                console::say("")?;
                continue;
            }
            console::warn(format!("Judging {}, problem {number} of {}.", printable(names[number - 1]), names.len()))?;
            results.push(class::judge(problem, self.pupils, self.flags, |_, _| Ok(()))?);
        }
        let marks = Marks::new(self.pupils, &names, &results);
        // Neither is lost if the other fails.
        let saved = self.csv.map_or(Ok(()), |file| marks.save_as_csv(file));
        marks.print()?;
        saved.and(self.conclude(&results))
    }

    fn conclude(&self, results: &[Vec<Row>]) -> Result<()> {
        let absent = (0..self.pupils.len()).filter_map(|pupil| self.describe_absence(pupil, results)).join(", ");
        if !absent.is_empty() {
            console::say(format!("\nHanded in nothing: {absent}"))?;
        }
        let rows = || results.iter().flatten();
        for note in rows().flat_map(|row| &row.notes) {
            console::say(format!("\n{note}"))?;
        }
        let flawless = (0..self.pupils.len()).filter(|&pupil| results.iter().all(|rows| rows[pupil].is_flawless()));
        let cases = count(self.problems.iter().map(|problem| problem.cases.len()).sum::<usize>(), "case");
        let pupils = count(self.pupils.len(), if results.len() == 1 { "program" } else { "pupil" });
        let limits = self.problems[0].rules.limits;
        console::say(format!("\n{pupils} on {cases}: {} passed them all (limits: {limits})", flawless.count()))?;
        ensure!(rows().all(|row| row.score().is_some()), "not every program could be judged in full");
        ensure!(self.is_for_marks() || rows().all(Row::is_flawless), "not every program was accepted");
        Ok(())
    }

    /// The pupil's name, with the problems left out unless that is all of them.
    fn describe_absence(&self, pupil: usize, results: &[Vec<Row>]) -> Option<String> {
        let missed = self.problems.iter().zip(results).filter(|(_, rows)| rows[pupil].has_no_work);
        let missed = missed.map(|(problem, _)| problem.name.unwrap_or_default()).collect_vec();
        let name = &self.pupils[pupil].name;
        match missed.len() {
            0 => None,
            all if all == self.problems.len() => Some(printable(name)),
            _ => Some(printable(&format!("{name} (for {})", missed.join(" and ")))),
        }
    }
}
