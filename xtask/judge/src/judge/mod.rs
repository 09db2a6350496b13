//! `judge`: verdicts for one program or a class, on a problem's cases or on downloaded data.

mod archive;
mod class;
mod data;
mod problem;
mod pupils;
mod single;

use anyhow::{bail, ensure, Result};
use board_cases::compare::Comparison;
use board_cases::guard;
use board_cases::referee::RefereeFlags;
use board_cases::rules::RuleFlags;
use board_run::console;
use board_run::paths;
use board_run::process::Launch;
use board_run::runnable::compiler::CompilerFlags;
use board_run::runnable::Runnable;
use board_run::workspace::{Program, Workspace};
use data::Data;
use problem::Problem;
use std::path::PathBuf;

/// Run a program on every input that has an answer, and give each a verdict
///
/// Give NAME for one of your own problems, or DIR --run PROGRAM for any program on any data.
///
/// The verdicts are AC (accepted), WA (wrong answer), TLE (time limit exceeded), MLE (memory limit exceeded),
/// RE (runtime error) and CE (compile error). The exit status is 0 only if every case is AC.
#[derive(clap::Args)]
pub struct Judge {
    /// A binary or example of the workspace. With --run it can be left out
    name: PathBuf,
    /// The cases: a folder, a .zip or one input file [default: tests/NAME]
    dir: Option<PathBuf>,
    /// Judge this instead: a .c, .cc, .cpp, .java, .pas, .py or .rs file, or a shell command such as ./a.out. Repeat it,
    /// or name a folder of source files, for a table of a class
    #[arg(long, value_name = "PROGRAM")]
    run: Vec<String>,
    /// In a class with a folder for each pupil, judge only the source of this name, as in PUPIL/horse/horse.cpp
    #[arg(long, value_name = "NAME", requires = "run")]
    problem: Option<String>,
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
            return self.judge(None, &Data::at(&self.name)?);
        }

        let is_data_then_program = !is_a_program && exists && self.run.is_empty();
        ensure!(
            !is_data_then_program,
            "{name} is not a problem's name. If it holds the cases, put --run before the program"
        );
        let workspace = workspace?;
        let program = workspace.program(&name)?;
        let data = match &self.dir {
            Some(path) => Data::at(path)?,
            None => Data::own(program)?,
        };
        self.judge(Some(program), &data)
    }

    fn judge(&self, program: Option<Program>, data: &Data) -> Result<()> {
        let has_a_class_folder = self.run.iter().any(|command| paths::absolute(command).is_dir());
        ensure!(has_a_class_folder || self.problem.is_none(), "--problem needs a class's folder after --run");
        let guard = guard::over(data.cases(), None)?;
        let rules = self.rules.resolve(program)?;
        let referee = self.referee.resolve(program, Comparison::Lines)?;
        data.name_what_is_left_out()?;
        if let Some(remark) = referee.remark() {
            console::say(remark)?;
        }
        let problem = Problem { cases: data.cases(), rules, referee, guard: &guard };
        match (self.run.as_slice(), program) {
            ([], Some(program)) => single::judge(&problem, &Launch::executable(program.build()?.executable)),
            ([], None) => bail!("there is no program to judge"),
            ([command], _) if !has_a_class_folder => {
                single::judge(&problem, &Runnable::new(command, &paths::current_folder(), &self.compiler)?.launch)
            }
            (commands, _) => class::judge(&problem, &pupils::list(commands, self.problem.as_deref())?, &self.compiler),
        }
    }
}
