//! `cargo xtask bundle`: a program and the library code that it reaches, as one checked file.

mod c;
mod judges;
mod replay;
mod rust;

use anyhow::{ensure, Context, Result};
use board_run::command::Commands;
use board_run::console::Console;
use board_run::output::{save, say, shown, write_to};
use board_run::workspace::{Program, Workspace};
use c::Translator;
use judges::Judge;
use replay::Replay;
use rust::assemble::{Source, Style};
use rust::check::{compile, Setting};
use rust::rustc::Rustc;
use rust::SourceMaker;
use std::io;
use std::path::{Path, PathBuf};

/// The smallest limit known of any judge. Without `--judge`, a larger file is compacted but not refused.
const FITS_EVERYWHERE: usize = 50_000;

/// This crate's command.
#[derive(clap::Subcommand)]
#[allow(missing_docs, reason = "the command's help is on its own type")]
pub enum Bundling {
    Bundle(Bundle),
}

impl Commands for Bundling {
    fn run(self, console: &Console) -> Result<()> {
        let Self::Bundle(bundle) = self;
        bundle.run(console)
    }
}

/// Write a program as one Rust or C file for a judge, once a bare compiler has built it and it has replayed its cases
#[derive(clap::Args)]
pub struct Bundle {
    /// A binary or example of the workspace [default: every problem]
    name: Option<String>,
    /// Apply this judge's edition, --cfg and size limit
    #[arg(long, ignore_case = true)]
    judge: Option<Judge>,
    /// [default: c if the judge has no usable Rust, or else rust]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Check with this compiler, such as the judge's older one. For C, the compiler that has the wasm32 target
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
    fn run(self, console: &Console) -> Result<()> {
        let workspace = Workspace::load(console)?;
        let programs = match &self.name {
            Some(name) => vec![workspace.program(name)?],
            None => workspace.problems(),
        };
        let mut bundler = self.bundler()?;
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

    fn language(&self) -> Language {
        let needs_c = self.judge.is_some_and(|judge| !judge.takes_rust());
        self.lang.unwrap_or(if needs_c { Language::C } else { Language::Rust })
    }

    fn bundler(&self) -> Result<Bundler> {
        if self.language() == Language::Rust {
            ensure!(self.cc.is_none(), "--cc is for C, so it needs --lang c");
            return Bundler::new(self.judge, self.rustc.as_deref());
        }
        let translator = Translator::new(self.judge, self.rustc.as_deref(), self.cc.as_deref())?;
        Ok(Bundler { maker: SourceMaker::new()?, finisher: Finisher::C(translator) })
    }

    fn write(&self, program: Program, Submission { source, report }: &Submission) -> Result<()> {
        let extension = if self.language() == Language::C { "c" } else { "rs" };
        let default = program.workspace.target_folder().join("submit").join(format!("{}.{extension}", program.name()));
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

struct Submission {
    pub source: String,
    /// Its size, and what was checked.
    pub report: String,
}

struct Bundler {
    maker: SourceMaker,
    finisher: Finisher,
}

/// What turns the Rust source into a checked file.
enum Finisher {
    Rust(Checker),
    C(Translator),
}

impl Bundler {
    /// For bundles in Rust.
    pub fn new(judge: Option<Judge>, rustc: Option<&Path>) -> Result<Self> {
        if let Some(judge) = judge {
            judge.check_takes_rust()?;
        }
        let checker = Checker { judge, rustc: Rustc::new(rustc)? };
        Ok(Self { maker: SourceMaker::new()?, finisher: Finisher::Rust(checker) })
    }

    pub fn bundle(&mut self, program: Program) -> Result<Submission> {
        self.make_and_check(program).with_context(|| format!("cannot bundle {}", program.name()))
    }

    fn make_and_check(&mut self, program: Program) -> Result<Submission> {
        let build = program.build()?;
        let source = self.maker.make(program, &build)?;
        match &self.finisher {
            Finisher::Rust(checker) => checker.submission(program, &source, &build.executable),
            Finisher::C(translator) => translator.submission(program, &source, &build.executable),
        }
    }
}

struct Checker {
    judge: Option<Judge>,
    rustc: Rustc,
}

impl Checker {
    /// Lays out `source`, and checks the result against `original`, the Cargo build.
    fn submission(&self, program: Program, source: &Source, original: &Path) -> Result<Submission> {
        let Submission { source, report: size } = self.fit(source)?;

        let written_in = program.target.edition;
        let setting = match self.judge {
            Some(judge) => Setting { edition: judge.edition(written_in), cfg: judge.cfg },
            None => Setting { edition: written_in, cfg: None },
        };
        let mut compiled = compile(&self.rustc, &source, setting, written_in);
        if let Some(judge) = self.judge {
            if setting.edition != written_in {
                compiled = compiled.with_context(|| format!("{} uses edition {}", judge.name, setting.edition));
            }
        }
        let compiled = compiled?;
        let replayed = Replay::new(program, &compiled.executable, original)?.cases()?;

        let mut report = vec![size, compiled.report, replayed];
        if let Some(judge) = self.judge {
            report.push(judge.describe(&self.rustc.version));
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
