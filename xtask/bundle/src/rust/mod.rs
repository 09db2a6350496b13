//! A program and the library code that it reaches, as one Rust file.
//!
//! The stages are `crates`, `flatten`, `link`, `prune`, `assemble` and `check`.

pub mod assemble;
pub mod check;
mod crates;
pub mod credit;
mod flatten;
mod link;
mod proc_macros;
mod prune;
pub mod rustc;
mod syntax;

use crate::progress;
use anyhow::Result;
use assemble::Source;
use board_run::cargo::Build;
use board_run::console;
use board_run::workspace::{Program, Workspace};
use crates::{Crate, Graph};
use link::Linked;
use rustc::Rustc;
use syntax::macro_modules;

/// Makes the Rust source of programs. It remembers the libraries that they share.
pub struct SourceMaker {
    /// Cargo's compiler prunes, so that the bytes do not depend on which one checks them.
    rustc: Rustc,
    graph: Graph,
}

/// What becomes of the wording of board-core's errors, which no judge shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Kept,
    Dropped,
}

/// A program with the whole of its libraries.
pub struct Unpruned<'a> {
    pub program: Program<'a>,
    rustc: &'a Rustc,
    crates: Vec<Crate<'a>>,
    linked: Linked,
}

impl SourceMaker {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let rustc = Rustc::new(None)?;
        let graph = Graph::load(workspace, &rustc.host)?;
        Ok(Self { rustc, graph })
    }

    /// The source is the same for every judge, edition and target.
    pub fn link<'a>(&'a mut self, program: Program<'a>, build: &Build, wording: Wording) -> Result<Unpruned<'a>> {
        let crates = progress::during(program, "reading", || self.graph.crates(program, &build.artifacts, wording))?;
        let linked = progress::during(program, "linking", || link::link(&crates))?;
        macro_modules::refuse(&linked.solution, program.name())?;
        Ok(Unpruned { program, rustc: &self.rustc, crates, linked })
    }
}

impl Unpruned<'_> {
    /// The program's own code, with which the file will start.
    pub fn solution(&self) -> &str {
        &self.linked.solution
    }

    pub fn prune(self) -> Result<Source> {
        let Self { program, rustc, crates, mut linked } = self;
        let report = progress::during(program, "pruning", || prune::prune(&mut linked, rustc, program.target.edition))?;
        if let Some(why) = report.stopped_early {
            let warning = format!("warning: pruning stopped early, so {} holds unused code: {why}", program.name());
            console::warn(warning)?;
        }
        Ok(Source::new(linked, &crates, &report.lints))
    }
}
