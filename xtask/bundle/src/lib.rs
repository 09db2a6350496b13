//! `bundle`: a program and the library code that it reaches, as one checked file.

mod c;
mod judges;
mod progress;
mod replay;
mod rust;
mod rust_file;

use anyhow::{ensure, Context, Result};
use board_run::console;
use board_run::interrupt;
use board_run::output::save;
use board_run::paths;
use board_run::workspace::{Program, Workspace};
use c::Translator;
use judges::Judge;
use rust::{SourceMaker, Wording};
use rust_file::RustFile;
use std::path::{Path, PathBuf};

/// Codeforces' limit. Without `--judge`, a larger file is made smaller but not refused.
const USUAL_ROOM: usize = 64_000;

/// Write a program as one Rust or C file for a judge, once a bare compiler has built it and it has replayed its cases
#[derive(clap::Args)]
pub struct Bundle {
    /// A binary or example of the workspace [default: every problem]
    name: Option<String>,
    /// Apply this judge's edition, --cfg and size limit
    #[arg(long, ignore_case = true, value_parser = judges::parser())]
    judge: Option<&'static Judge>,
    /// [default: c if the judge has no usable Rust, or else rust]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Check with this compiler, such as the judge's older one. For C, the compiler that has the component rust-src
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Check C with this compiler, which may have flags [default: CC, or cc]
    #[arg(long, value_name = "COMMAND")]
    cc: Option<String>,
    /// Write here, or to standard output for - [default: target/submit/NAME.rs or NAME.c]
    #[arg(short, long, value_name = "FILE", requires = "name")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Rust,
    C,
}

impl Bundle {
    /// Runs the command.
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let programs = match &self.name {
            Some(name) => vec![workspace.program(name)?],
            None => workspace.problems(),
        };
        let mut bundler = self.bundler(&workspace)?;
        if let [program] = programs[..] {
            return self.write(program, &bundler.bundle(program)?);
        }
        let mut failed = Vec::new();
        for program in programs {
            match bundler.bundle(program) {
                Ok(submission) => self.write(program, &submission)?,
                Err(error) => {
                    interrupt::check()?;
                    console::warn(format!("error: {error:#}"))?;
                    failed.push(program.name());
                }
            }
        }
        ensure!(failed.is_empty(), "no bundle was written for {}", failed.join(", "));
        Ok(())
    }

    fn language(&self) -> Language {
        let needs_c = self.judge.is_some_and(Judge::needs_c);
        self.lang.unwrap_or(if needs_c { Language::C } else { Language::Rust })
    }

    fn bundler(&self, workspace: &Workspace) -> Result<Bundler> {
        let rustc = self.rustc.as_deref().map(tool_path);
        let finisher = match self.language() {
            Language::Rust => {
                ensure!(self.cc.is_none(), "--cc is for C, so it needs --lang c");
                Finisher::Rust(RustFile::new(self.judge, rustc.as_deref())?)
            }
            Language::C => Finisher::C(Translator::new(self.judge, rustc.as_deref(), self.cc.as_deref())?),
        };
        Ok(Bundler { maker: SourceMaker::new(workspace)?, finisher })
    }

    /// Where the bundle goes. One that is printed is known by its usual name.
    fn file(&self, program: Program) -> PathBuf {
        let extension = if self.language() == Language::C { "c" } else { "rs" };
        let name = format!("{}.{extension}", program.name());
        match &self.output {
            Some(path) if path.as_os_str() == "-" => name.into(),
            Some(path) => paths::absolute(path),
            None => program.workspace.target_folder().join("submit").join(name),
        }
    }

    fn write(&self, program: Program, Submission { source, report }: &Submission) -> Result<()> {
        if self.output.as_deref() == Some("-".as_ref()) {
            console::print(source)?;
            return console::warn(format!("{}: {report}", program.name()));
        }
        let path = self.file(program);
        let is_the_solution =
            path.is_file() && same_file::is_same_file(&path, &program.target.src_path).unwrap_or(false);
        ensure!(!is_the_solution, "{} is the solution itself", paths::shown(&path));
        save(&path, source.as_bytes())?;
        console::say(format!("{}: {report}", paths::shown(&path)))
    }
}

/// A bare name is left for the PATH.
fn tool_path(typed: &Path) -> PathBuf {
    if typed.components().count() > 1 {
        return paths::absolute(typed);
    }
    typed.into()
}

struct Submission {
    source: String,
    /// Its size, and what was checked.
    report: String,
}

struct Bundler {
    maker: SourceMaker,
    finisher: Finisher,
}

/// What turns the Rust source into a checked file.
enum Finisher {
    Rust(RustFile),
    C(Translator),
}

impl Bundler {
    fn bundle(&mut self, program: Program) -> Result<Submission> {
        self.make_and_check(program).with_context(|| format!("cannot bundle {}", program.name()))
    }

    fn make_and_check(&mut self, program: Program) -> Result<Submission> {
        // Flattening the libraries needs the features that this build resolves.
        let build = program.build()?;
        match &self.finisher {
            Finisher::Rust(file) => {
                file.submission(self.maker.link(program, &build, Wording::Kept)?, &build.executable)
            }
            Finisher::C(translator) => {
                let source_with = |wording| self.maker.link(program, &build, wording)?.prune();
                translator.submission(program, source_with, &build.executable)
            }
        }
    }
}
