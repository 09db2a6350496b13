//! A program and the library code that it reaches, as one Rust file.
//!
//! The stages are `crates`, `flatten`, `link`, `prune`, `assemble` and `check`.

pub mod assemble;
pub mod check;
mod crates;
pub mod credit;
mod flatten;
mod link;
mod prune;
pub mod rustc;
mod syntax;

use anyhow::Result;
use assemble::Source;
use board_run::cargo::Build;
use board_run::output::write_to;
use board_run::workspace::Program;
use crates::Graph;
use rustc::Rustc;
use std::io;
use syntax::macro_modules;

/// Makes the Rust source of programs. It remembers the libraries that they share.
pub struct SourceMaker {
    /// Cargo's compiler prunes, so that the bytes do not depend on which one checks them.
    rustc: Rustc,
    graph: Graph,
}

impl SourceMaker {
    pub fn new() -> Result<Self> {
        let rustc = Rustc::new(None)?;
        let graph = Graph::load(&rustc.host)?;
        Ok(Self { rustc, graph })
    }

    /// The source is the same for every judge, edition and target.
    pub fn make(&mut self, program: Program, build: &Build) -> Result<Source> {
        let crates = self.graph.crates(program, &build.artifacts)?;
        let mut linked = link::link(&crates)?;
        macro_modules::refuse(&linked.solution, program.name())?;
        let report = prune::prune(&mut linked, &self.rustc, program.target.edition)?;
        if let Some(why) = report.stopped_early {
            let name = program.name();
            write_to(io::stderr(), &format!("warning: pruning stopped early, so {name} holds unused code: {why}\n"))?;
        }
        Ok(Source::new(linked, &crates, &report.lints))
    }
}
