//! `bundle`: a program and the library code that it reaches, as one checked file.

mod c;
mod judges;
mod progress;
mod replay;
mod rust;
mod rust_file;
mod sources;

use anyhow::{bail, ensure, Context, Result};
use board_run::cargo::Build;
use board_run::console;
use board_run::interrupt;
use board_run::output::save;
use board_run::paths;
use board_run::workspace::{Program, Workspace};
use c::Translator;
use judges::Judge;
use rust::{Destination, SourceMaker};
use rust_file::{RustFile, TooLarge};
use std::path::PathBuf;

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
        let maker = SourceMaker::new(&workspace)?;
        let finisher = self.finisher()?;
        let bundle = |program: Program| {
            let made = self.make(program, &maker, &finisher);
            self.write(program, &made.with_context(|| format!("cannot bundle {}", program.name()))?)
        };
        if let [program] = programs[..] {
            return bundle(program);
        }
        let mut failed = Vec::new();
        for program in programs {
            if let Err(error) = bundle(program) {
                interrupt::check()?;
                console::warn(format!("error: {error:#}"))?;
                failed.push(program.name());
            }
        }
        ensure!(failed.is_empty(), "no bundle was written for {}", failed.join(", "));
        Ok(())
    }

    fn language(&self) -> Language {
        let needs_c = self.judge.is_some_and(Judge::needs_c);
        self.lang.unwrap_or(if needs_c { Language::C } else { Language::Rust })
    }

    fn finisher(&self) -> Result<Finisher> {
        let rustc = self.rustc.as_deref();
        if self.language() == Language::C {
            return Ok(Finisher::C(Translator::new(self.judge, rustc, self.cc.as_deref())?));
        }
        ensure!(self.cc.is_none(), "--cc is for C, so it needs --lang c");
        Ok(Finisher::Rust(RustFile::new(self.judge, rustc)?))
    }

    fn make(&self, program: Program, maker: &SourceMaker, finisher: &Finisher) -> Result<Submission> {
        let file = match finisher {
            Finisher::C(translator) => return self.in_c(program, maker, translator),
            Finisher::Rust(file) => file,
        };
        match file.submission(program, maker, || self.build(program)) {
            Err(too_large) if too_large.is::<TooLarge>() => {
                let in_c = Translator::new(self.judge, None, None);
                match in_c.and_then(|translator| self.in_c(program, maker, &translator)) {
                    Ok(file) => {
                        bail!("{too_large}\nWith --lang c it would fit, at {} bytes", judges::posted_size(&file.source))
                    }
                    Err(error) => bail!("{too_large}\nWith --lang c: {error:#}"),
                }
            }
            made => made,
        }
    }

    fn in_c(&self, program: Program, maker: &SourceMaker, translator: &Translator) -> Result<Submission> {
        let build = self.build(program)?;
        let source_with = |wording| maker.link(program, &build, wording, &Destination::default())?.prune();
        translator.submission(program, source_with, &build.executable)
    }

    /// Cargo's build, which also tells what the program is made from.
    fn build(&self, program: Program) -> Result<Build> {
        let build = program.build()?;
        if !self.is_printed() {
            sources::refuse_to_replace(&self.file(program), program, &build)?;
        }
        Ok(build)
    }

    fn is_printed(&self) -> bool {
        self.output.as_deref() == Some("-".as_ref())
    }

    /// Where the bundle goes. One that is printed is known by its usual name.
    fn file(&self, program: Program) -> PathBuf {
        let extension = if self.language() == Language::C { "c" } else { "rs" };
        let name = format!("{}.{extension}", program.name());
        match &self.output {
            Some(_) if self.is_printed() => name.into(),
            Some(path) => paths::absolute(path),
            None => program.workspace.target_folder().join("submit").join(name),
        }
    }

    fn write(&self, program: Program, Submission { source, report }: &Submission) -> Result<()> {
        if self.is_printed() {
            console::print(source)?;
            return console::warn(format!("{}: {report}", program.name()));
        }
        let path = self.file(program);
        save(&path, source.as_bytes())?;
        console::say(format!("{}: {report}", paths::shown(&path)))
    }
}

struct Submission {
    source: String,
    /// Its size, and what was checked.
    report: String,
}

/// What turns the Rust source into a checked file.
enum Finisher {
    Rust(RustFile),
    C(Translator),
}
