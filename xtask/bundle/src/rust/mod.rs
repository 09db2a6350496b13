//! A program and the library code that it reaches, as one Rust file.
//!
//! The stages are `crates`, `flatten`, `editions`, `link`, `prune` with `merge`, `assemble` and `check`.

pub mod assemble;
pub mod check;
mod crates;
pub mod credit;
mod editions;
mod flatten;
mod link;
pub mod memo;
mod merge;
mod proc_macros;
mod prune;
pub mod rustc;
mod syntax;
#[cfg(test)]
mod tests;
pub mod too_new;

use crate::progress;
use anyhow::Result;
use assemble::Source;
use board_run::cargo::Build;
use board_run::console;
use board_run::workspace::{Program, Workspace};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use crates::{Crate, Graph};
use flatten::{flatten, Kind, Origin};
use itertools::Itertools;
use link::Linked;
use prune::Pruned;
use rustc::Rustc;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use syntax::macro_modules;
use toml_edit::DocumentMut;

/// Makes the Rust source of programs.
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

/// Where a source will be compiled.
#[derive(Default)]
pub struct Destination {
    /// Older code is brought to this edition, or to the solution's if that is later.
    pub edition: Edition,
    /// The crates that it need not hold.
    pub installed: BTreeMap<String, Version>,
}

/// A program with the whole of its libraries.
pub struct Unpruned<'a> {
    program: Program<'a>,
    /// The crates that are left to the judge.
    pub provided: BTreeSet<String>,
    /// The flags that give rustc Cargo's builds of those.
    pub externs: Vec<String>,
    rustc: &'a Rustc,
    crates: Vec<Crate>,
    linked: Linked,
    edition: Edition,
}

impl SourceMaker {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let rustc = Rustc::new(None)?;
        let graph = Graph::load(workspace, &rustc.host)?;
        Ok(Self { rustc, graph })
    }

    pub fn link<'a>(
        &'a self,
        program: Program<'a>,
        build: &Build,
        wording: Wording,
        destination: &Destination,
    ) -> Result<Unpruned<'a>> {
        let edition = destination.edition.max(program.target.edition);
        let read = || self.graph.crates(program, build, wording, &destination.installed);
        let mut crates = progress::during(program, "reading", read)?;
        let folders = build.artifacts.iter().flat_map(|built| &built.filenames).filter_map(|file| file.parent());
        let mut externs = folders.sorted().dedup().map(|folder| format!("-Ldependency={folder}")).collect_vec();
        for (place, source) in crates.iter_mut().enumerate().filter(|(_, source)| source.edition < edition) {
            let kind = if place == 0 { "--crate-type=bin" } else { "--crate-type=lib" };
            let flags = externs.iter().map(String::as_str).chain([kind]).collect_vec();
            source.text = progress::during(program, "migrating", || self.migrate(program, source, edition, &flags))?;
        }
        let linked = progress::during(program, "linking", || link::link(&crates))?;
        macro_modules::refuse(&linked.solution, program.name())?;

        let provided = crates.iter().flat_map(|user| user.provided.iter().map(|name| (name, &user.externs[name])));
        let provided: BTreeMap<&String, &String> = provided.collect();
        externs.extend(provided.values().copied().cloned());
        if !provided.is_empty() && aborts_on_panic(program.workspace) {
            externs.push("-Cpanic=abort".into());
        }
        let provided = provided.into_keys().cloned().collect();
        Ok(Unpruned { program, provided, externs, rustc: &self.rustc, crates, linked, edition })
    }

    fn migrate(&self, program: Program, source: &Crate, goal: Edition, flags: &[&str]) -> Result<String> {
        let file = memo::file(program, &format!("{}-in-{goal}", source.name));
        let key = memo::key((&source.text, source.edition, &source.externs, &self.rustc.version));
        if let Some((_, text)) = memo::read::<(u64, String)>(&file).filter(|(known, _)| *known == key) {
            return Ok(text);
        }
        let text = editions::migrate(source, goal, &self.rustc, flags)?;
        memo::write(&file, &(key, &text))?;
        Ok(text)
    }
}

/// Cargo's builds of the libraries then link only into a program that aborts too.
fn aborts_on_panic(workspace: &Workspace) -> bool {
    let strategy =
        |manifest: DocumentMut| Some(manifest.get("profile")?.get("release")?.get("panic")?.as_str()? == "abort");
    credit::manifest_in(workspace.root()).and_then(strategy).unwrap_or(false)
}

/// How the source of `program` starts if linking leaves its code alone, as it mostly does. This needs no build.
pub fn likely_solution(program: Program) -> Option<String> {
    let origin = Origin { kind: Kind::Solution, ..Origin::default() };
    Some(flatten(&origin, program.target.src_path.as_ref()).ok()?.trim().into())
}

impl Unpruned<'_> {
    pub fn prune(&self) -> Result<Source> {
        self.prune_after(None)
    }

    /// Quicker if the solution uses what it used the last time. What it needs only to compile may then be missing.
    pub fn prune_like_the_last(&self) -> Result<Source> {
        self.prune_after(memo::read(&self.memo()))
    }

    fn memo(&self) -> PathBuf {
        memo::file(self.program, &format!("{}-pruned", self.program.name()))
    }

    fn prune_after(&self, last: Option<Pruned>) -> Result<Source> {
        let Self { program, rustc, crates, linked, edition, externs, .. } = self;
        let work = || prune::prune(linked, crates, rustc, *edition, externs, last);
        let pruned = progress::during(*program, "pruning", work)?;
        if let Some(why) = &pruned.stopped_early {
            console::warn(format!("warning: pruning stopped early, so {} holds unused code: {why}", program.name()))?;
        }
        memo::write(&self.memo(), &pruned)?;
        Ok(Source::new(&linked.solution, crates, pruned))
    }
}
