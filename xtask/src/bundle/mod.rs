//! `cargo xtask bundle`: a program and the library code that it reaches, as one checked file.
//!
//! The stages are `crates`, `flatten` (with `cfg`), `link`, `prune` (with `reach` and `outline`), `assemble` and `check`.

mod judges;
mod rust;

use crate::output::{save, say, shown, write_to};
use crate::workspace::{Program, Workspace};
use anyhow::{ensure, Context, Result};
use judges::{Judge, Rules};
use rust::assemble::{assemble, Style};
use rust::crates::Graph;
use rust::prune::Pruner;
use rust::rustc::Rustc;
use rust::{check, link};
use std::io;
use std::path::{Path, PathBuf};

/// The smallest limit known of any judge. Without `--judge`, a larger file is compacted but not refused.
const FITS_EVERYWHERE: usize = 50_000;

/// Write a program as one Rust file for a judge, once bare rustc has built it and it has replayed its cases
#[derive(clap::Args)]
pub struct Bundle {
    /// A binary or example of the workspace [default: every problem]
    name: Option<String>,
    /// Apply this judge's edition and size limit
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
        for program in programs {
            let Submission { source, report } = bundler.bundle(program)?;
            let default = workspace.target_folder().join("submit").join(format!("{}.rs", program.name()));
            let path = self.output.as_ref().unwrap_or(&default);
            if path.as_os_str() == "-" {
                write_to(io::stdout(), &source)?;
                write_to(io::stderr(), &format!("{}: {report}\n", program.name()))?;
            } else {
                let is_its_source = |file: PathBuf| program.target.src_path.canonicalize().is_ok_and(|it| it == file);
                ensure!(!path.canonicalize().is_ok_and(is_its_source), "{} is the solution itself", shown(path));
                save(path, source.as_bytes())?;
                say(format!("{}: {report}", shown(path)))?;
            }
        }
        Ok(())
    }
}

pub struct Submission {
    pub source: String,
    /// Its size, and what was checked.
    pub report: String,
}

pub struct Bundler {
    judge: Option<Judge>,
    rules: Rules,
    /// Cargo's compiler prunes, so that the bytes do not depend on which one checks them.
    pruning: Rustc,
    checking: Rustc,
    graph: Graph,
}

impl Bundler {
    pub fn new(judge: Option<Judge>, rustc: Option<&Path>) -> Result<Self> {
        let rules = judge.map(Judge::rules).transpose()?.unwrap_or_default();
        let (pruning, checking) = (Rustc::new(None)?, Rustc::new(rustc)?);
        Ok(Self { judge, rules, graph: Graph::load(&pruning.host)?, pruning, checking })
    }

    pub fn bundle(&mut self, program: Program) -> Result<Submission> {
        self.run_stages(program).with_context(|| format!("cannot bundle {}", program.name()))
    }

    fn run_stages(&mut self, program: Program) -> Result<Submission> {
        let (build, edition) = (program.build()?, program.target.edition);
        let crates = self.graph.crates(program, &build.artifacts)?;
        let mut linked = link::link(&crates)?;
        linked.support = Pruner { rustc: &self.pruning, edition, solution: &linked.solution }.prune(linked.support)?;

        let mut source = assemble(&linked, &crates, Style::Readable);
        let mut size = format!("{} bytes", source.len());
        let room = self.rules.most_bytes.unwrap_or(FITS_EVERYWHERE);
        if source.len() > room {
            source = assemble(&linked, &crates, Style::Compact);
            let hint = if self.judge.is_none() { "; a roomier --judge lifts that" } else { "" };
            size = format!("{} bytes (the libraries are compacted, as {size} is over {room}{hint})", source.len());
        }
        if let Some((judge, most)) = self.judge.zip(self.rules.most_bytes) {
            ensure!(source.len() <= most, "it is {size}, and {} takes at most {most}", judge.name());
        }

        let judged_in = self.rules.edition(edition);
        let compiled = check::compile(&self.checking, &source, judged_in, edition);
        let (executable, compiled) = match self.judge.filter(|_| judged_in != edition) {
            Some(judge) => compiled.with_context(|| format!("{} uses edition {judged_in}", judge.name()))?,
            None => compiled?,
        };
        let replayed = check::replay(&executable, &build.executable, &program.case_folder())?;
        let judged =
            self.judge.map(|judge| format!("\n  {}, {}", judge.name(), self.rules.describe(&self.checking.version)));
        Ok(Submission { source, report: format!("{size}\n  {compiled}\n  {replayed}{}", judged.unwrap_or_default()) })
    }
}
