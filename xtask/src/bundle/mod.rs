//! `cargo xtask bundle`: a program and the library code that it reaches, as one checked file.

mod judges;
mod replay;
mod rust;

use crate::output::{save, say, shown, write_to};
use crate::workspace::{Program, Workspace};
use anyhow::{ensure, Context, Result};
use judges::Judge;
use replay::replay;
use rust::assemble::{Source, Style};
use rust::check::{compile, Setting};
use rust::rustc::Rustc;
use rust::SourceMaker;
use std::io;
use std::path::{Path, PathBuf};

/// The smallest limit known of any judge. Without `--judge`, a larger file is compacted but not refused.
const FITS_EVERYWHERE: usize = 50_000;

/// Write a program as one Rust file for a judge, once bare rustc has built it and it has replayed its cases
#[derive(clap::Args)]
pub struct Bundle {
    /// A binary or example of the workspace [default: every problem]
    name: Option<String>,
    /// Apply this judge's edition, --cfg and size limit
    #[arg(long, ignore_case = true)]
    judge: Option<Judge>,
    /// Check with this compiler, such as the judge's older one
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Write here, or to standard output for - [default: target/submit/NAME.rs]
    #[arg(short, long, value_name = "FILE", requires = "name")]
    output: Option<PathBuf>,
}

impl Bundle {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let programs = match &self.name {
            Some(name) => vec![workspace.program(name)?],
            None => workspace.problems(),
        };
        let mut bundler = Bundler::new(self.judge, self.rustc.as_deref())?;
        if let [program] = programs[..] {
            return self.write(program, &bundler.bundle(program)?);
        }
        let mut failed = Vec::new();
        for program in programs {
            match bundler.bundle(program) {
                Ok(submission) => self.write(program, &submission)?,
                Err(error) => {
                    write_to(io::stderr(), &format!("error: {error:#}\n"))?;
                    failed.push(program.name());
                }
            }
        }
        ensure!(failed.is_empty(), "no bundle was written for {}", failed.join(", "));
        Ok(())
    }

    fn write(&self, program: Program, Submission { source, report }: &Submission) -> Result<()> {
        let default = program.workspace.target_folder().join("submit").join(format!("{}.rs", program.name()));
        let path = self.output.as_ref().unwrap_or(&default);
        if path.as_os_str() == "-" {
            write_to(io::stdout(), source)?;
            return write_to(io::stderr(), &format!("{}: {report}\n", program.name()));
        }
        let is_the_solution =
            path.is_file() && same_file::is_same_file(path, &program.target.src_path).unwrap_or(false);
        ensure!(!is_the_solution, "{} is the solution itself", shown(path));
        save(path, source.as_bytes())?;
        say(format!("{}: {report}", shown(path)))
    }
}

pub struct Submission {
    pub source: String,
    /// Its size, and what was checked.
    pub report: String,
}

pub struct Bundler {
    judge: Option<Judge>,
    maker: SourceMaker,
    checker: Rustc,
}

impl Bundler {
    pub fn new(judge: Option<Judge>, rustc: Option<&Path>) -> Result<Self> {
        if let Some(judge) = judge {
            judge.check_takes_rust()?;
        }
        Ok(Self { judge, checker: Rustc::new(rustc)?, maker: SourceMaker::new()? })
    }

    pub fn bundle(&mut self, program: Program) -> Result<Submission> {
        self.make_and_check(program).with_context(|| format!("cannot bundle {}", program.name()))
    }

    fn make_and_check(&mut self, program: Program) -> Result<Submission> {
        let build = program.build()?;
        let source = self.maker.make(program, &build)?;
        let Submission { source, report: size } = self.fit(&source)?;

        let written_in = program.target.edition;
        let setting = match self.judge {
            Some(judge) => Setting { edition: judge.edition(written_in), cfg: judge.cfg },
            None => Setting { edition: written_in, cfg: None },
        };
        let mut compiled = compile(&self.checker, &source, setting, written_in);
        if let Some(judge) = self.judge.filter(|_| setting.edition != written_in) {
            compiled = compiled.with_context(|| format!("{} uses edition {}", judge.name, setting.edition));
        }
        let compiled = compiled?;
        let replayed = replay(&compiled.executable, &build.executable, &program.case_folder())?;

        let mut report = vec![size, compiled.report, replayed];
        if let Some(judge) = self.judge {
            report.push(judge.describe(&self.checker.version));
        }
        Ok(Submission { source, report: report.join("\n  ") })
    }

    /// The most readable text that the judge takes, with a report of its size.
    fn fit(&self, source: &Source) -> Result<Submission> {
        let limit = self.judge.and_then(|judge| judge.most_bytes);
        let room = limit.unwrap_or(FITS_EVERYWHERE);
        let readable = source.text(Style::Readable);
        let readable_size = format!("{} bytes", readable.len());
        if readable.len() <= room {
            return Ok(Submission { source: readable, report: readable_size });
        }
        let compact = source.text(Style::Compact);
        let hint = if self.judge.is_none() { "; a roomier --judge lifts that" } else { "" };
        let why = format!("the libraries are compacted, as {readable_size} is over {room}{hint}");
        let size = format!("{} bytes ({why})", compact.len());
        if let (Some(judge), Some(most)) = (self.judge, limit) {
            ensure!(compact.len() <= most, "it is {size}, and {} takes at most {most}", judge.name);
        }
        Ok(Submission { source: compact, report: size })
    }
}
