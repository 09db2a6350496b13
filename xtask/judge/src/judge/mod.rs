//! `judge`: verdicts for one program or a class, on a problem's cases or on downloaded data.

mod archive;
mod class;
mod contest;
mod data;
mod marks;
mod placeholder;
mod problem;
mod pupils;
mod single;
mod table;

use anyhow::{bail, ensure, Result};
use board_cases::case::Case;
use board_cases::compare::Comparison;
use board_cases::guard;
use board_cases::referee::{Referee, RefereeFlags};
use board_cases::rules::RuleFlags;
use board_run::process::Guard;
use board_run::runnable::compiler::CompilerFlags;
use board_run::text::visible;
use board_run::workspace::{Program, Workspace};
use board_run::{console, paths, runnable};
use contest::Contest;
use data::Data;
use itertools::Itertools;
use problem::Problem;
use pupils::Class;
use std::path::PathBuf;

/// Run a program on every input that has an answer, and give each a verdict
///
/// Give NAME for one of your own problems, or DIR --run PROGRAM for any program on any data.
///
/// The verdicts are AC (accepted), WA (wrong answer), TLE (time limit exceeded), MLE (memory limit exceeded),
/// RE (runtime error) and CE (compile error). The exit status is 0 only if every case is AC. With --csv or several
/// problems, it is 0 once every score is known.
#[derive(clap::Args)]
pub struct Judge {
    /// A binary or example of the workspace. With --run it can be left out
    name: PathBuf,
    /// The cases: a folder, a .zip or one input file [default: tests/NAME]
    dir: Option<PathBuf>,
    /// Judge this instead: a .c, .cc, .cpp, .java, .pas, .py or .rs file, an executable or a shell command. Repeat it,
    /// or name a folder or a .zip with an entry for each pupil, for a table of a class
    #[arg(long, value_name = "PROGRAM")]
    run: Vec<String>,
    /// Judge each pupil's source of this name, on the cases in DIR's folder of this name. Repeat it for a whole contest.
    /// PROBLEM stands for the name in --input-file, --output-file and --checker
    #[arg(long, value_name = "NAME", requires = "run")]
    problem: Vec<String>,
    /// Save the class's marks in this file, for a spreadsheet
    #[arg(long, value_name = "FILE", requires = "run")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    referee: RefereeFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    compiler: CompilerFlags,
}

impl Judge {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        let name = self.name.to_string_lossy();
        let workspace = Workspace::load();
        let is_a_program = workspace.as_ref().is_ok_and(|workspace| workspace.programs().any(|it| it.name() == name));
        let exists = paths::absolute(&self.name).exists();
        let looks_like_a_path = exists || name.contains(['/', '\\', '.']);
        if !is_a_program && looks_like_a_path && self.dir.is_none() {
            ensure!(!self.run.is_empty(), "to judge the cases in {name}, put NAME before it or give --run PROGRAM");
            return self.judge(None, &Data::at(&self.name, &self.run)?);
        }

        let is_data_then_program = !is_a_program && exists && self.run.is_empty();
        ensure!(
            !is_data_then_program,
            "{name} is not a problem's name. If it holds the cases, put --run before the program"
        );
        let workspace = workspace?;
        let program = workspace.program(&name)?;
        let data = match &self.dir {
            Some(path) => Data::at(path, &self.run)?,
            None => Data::own(program)?,
        };
        self.judge(Some(program), &data)
    }

    fn judge(&self, program: Option<Program>, data: &Data) -> Result<()> {
        self.csv.as_deref().map_or(Ok(()), marks::check_destination)?;
        let has_a_class = self.run.iter().any(|command| pupils::is_a_class(command));
        ensure!(has_a_class || self.problem.is_empty(), "--problem needs a class's folder or zip after --run");
        if let Some(name) = self.problem.iter().duplicates_by(|name| name.to_lowercase()).next() {
            bail!("--problem {} is given twice", visible(name));
        }
        let mut case_lists = Vec::new();
        for name in &self.problem {
            match data.folder_of(name)? {
                Some(folder) => case_lists.push(data.cases_in(&folder)?),
                None => ensure!(self.problem.len() == 1, "there is no folder of cases named {}", visible(name)),
            }
        }
        let wants_marks = !case_lists.is_empty() || self.csv.is_some();
        if case_lists.is_empty() {
            case_lists.push(data.cases()?);
        }
        let guard = guard::over(case_lists.iter().flatten(), data.zip())?;
        let mut problems = Vec::new();
        for (index, cases) in case_lists.iter().enumerate() {
            problems.push(self.problem(self.problem.get(index).map(String::as_str), program, cases, &guard)?);
        }
        let is_checked = problems.iter().any(|problem| matches!(problem.referee, Referee::Checker(_)));
        ensure!(is_checked || self.referee.checker.is_none(), "--checker names no file for any of the problems");

        if has_a_class || wants_marks || self.run.len() > 1 {
            let class = Class::list(&self.run, &self.problem)?;
            let csv = self.csv.as_deref();
            return Contest { problems: &problems, pupils: &class.pupils, flags: &self.compiler, csv }
                .judge(wants_marks);
        }
        let launch = match (self.run.first(), program) {
            (Some(command), _) => runnable::prepare(command, &paths::current_folder(), &self.compiler)?,
            (None, Some(program)) => program.launch("release")?,
            (None, None) => bail!("there is no program to judge"),
        };
        single::judge(&problems[0], &launch)
    }

    fn problem<'a>(
        &self,
        name: Option<&'a str>,
        program: Option<Program>,
        cases: &'a [Case],
        guard: &'a Guard,
    ) -> Result<Problem<'a>> {
        let (mut rules, mut flags) = (self.rules.resolve(program)?, self.referee.clone());
        if let Some(name) = name {
            placeholder::fill_in_files(&mut rules.files, name, &self.problem)?;
            placeholder::fill_in_checker(&mut flags, name);
        }
        let referee = flags.resolve(program, Comparison::Lines)?;
        referee.remark().into_iter().try_for_each(console::say)?;
        Ok(Problem { name, cases, rules, referee, guard })
    }
}
