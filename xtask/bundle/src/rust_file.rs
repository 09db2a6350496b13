//! The Rust file for a judge: laid out to fit, compiled and replayed.

use crate::judges::{posted_size, Judge};
use crate::replay::Replay;
use crate::rust::assemble::{Source, Style};
use crate::rust::check::{compile, Setting};
use crate::rust::rustc::Rustc;
use crate::rust::too_new::{self, Novelty};
use crate::rust::{likely_solution, memo, Destination, SourceMaker, Wording};
use crate::{progress, Submission, USUAL_ROOM};
use anyhow::{bail, ensure, Result};
use board_run::cargo::Build;
use board_run::interrupt;
use board_run::workspace::Program;
use itertools::Itertools;
use std::cmp::Reverse;
use std::path::Path;
use std::thread;

/// How many of a file's parts or faults an error names.
const MOST_NAMED: usize = 5;

pub struct RustFile {
    judge: Option<&'static Judge>,
    rustc: Rustc,
    /// Only Cargo's own compiler can read Cargo's builds of the crates that a judge has.
    is_cargos: bool,
}

/// The error for a file over its judge's limit.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TooLarge(String);

impl RustFile {
    pub fn new(judge: Option<&'static Judge>, rustc: Option<&Path>) -> Result<Self> {
        if let Some(judge) = judge {
            judge.check_takes_rust()?;
        }
        Ok(Self { judge, rustc: Rustc::new(rustc)?, is_cargos: rustc.is_none() })
    }

    /// Makes the file, and checks it against the Cargo build, which `build` makes.
    ///
    /// Most edits leave the libraries' part as it was. So while this thread builds and prunes, another compiles the
    /// solution with the part that the last bundle kept. That build is used only if the text comes out the same.
    pub fn submission(
        &self,
        program: Program,
        maker: &SourceMaker,
        build: impl FnOnce() -> Result<Build>,
    ) -> Result<Submission> {
        let memo = memo::file(program, &format!("{}-last", program.name()));
        let solution = likely_solution(program).unwrap_or_default();
        let guess =
            memo::read::<(String, Vec<String>)>(&memo).map(|(rest, externs)| (solution.clone() + &rest, externs));
        let (made, early_build) = thread::scope(|scope| {
            let early = scope.spawn(|| guess.as_ref().map(|(source, externs)| self.compile(program, source, externs)));
            let made = build().and_then(|build| {
                let unpruned = maker.link(program, &build, Wording::Kept, &self.destination(program))?;
                Ok((self.fit(&unpruned.prune_like_the_last()?)?, unpruned, build))
            });
            (made, progress::during(program, "compiling", || early.join().ok().flatten()))
        });
        let (mut file, unpruned, build) = made?;
        let externs = &unpruned.externs;
        let compile = |source: &str| progress::during(program, "compiling", || self.compile(program, source, externs));
        let is_as_guessed = guess.is_some_and(|guess| guess.0 == file.source && guess.1 == *externs);
        let compiled = match early_build.filter(|_| is_as_guessed).unwrap_or_else(|| compile(&file.source)) {
            Ok(report) => report,
            Err(_) => {
                interrupt::check()?;
                file = self.fit(&unpruned.prune()?)?;
                compile(&file.source)?
            }
        };
        let Submission { source, report: size } = file;
        memo::write(&memo, &source.strip_prefix(&solution).map(|rest| (rest, externs)))?;

        let mut report = vec![size, compiled];
        let setting = self.setting(program, externs);
        report.extend(progress::during(program, "checking", || self.check_age(&source, solution.len(), &setting))?);
        let is_named =
            |name: &&String| source.contains(&format!("{name}::")) || source.contains(&format!("crate {name}"));
        let provided = unpruned.provided.iter().filter(is_named).join(", ");
        if !provided.is_empty() {
            report.push(format!("uses the judge's own {provided}"));
        }
        let replay = Replay::new(program, &self.rustc.executable(), &build.executable)?;
        report.push(progress::during(program, "replaying", || replay.cases())?);
        report.extend(self.judge.map(|judge| judge.describe_for_rust(posted_size(&source))));
        Ok(Submission { source, report: report.join("\n  ") })
    }

    fn destination(&self, program: Program) -> Destination {
        let installed = self.judge.filter(|_| self.is_cargos).map(|judge| judge.crates.clone());
        Destination { edition: self.setting(program, &[]).edition, installed: installed.unwrap_or_default() }
    }

    fn setting<'a>(&self, program: Program, externs: &'a [String]) -> Setting<'a> {
        let own = program.target.edition;
        let cfg = self.judge.and_then(|judge| judge.cfg.as_deref());
        Setting { edition: self.judge.map_or(own, |judge| judge.edition(own)), cfg, externs }
    }

    fn compile(&self, program: Program, source: &str, externs: &[String]) -> Result<String> {
        compile(&self.rustc, source, &self.setting(program, externs), program.target.edition)
    }

    /// Fails if the judge's Rust is too old for `source`. Returns a warning if that cannot be found out.
    fn check_age(&self, source: &str, solution_length: usize, setting: &Setting) -> Result<Option<String>> {
        let Some(Judge { name, rust: Some(rust), .. }) = self.judge else { return Ok(None) };
        if self.rustc.version.minor <= rust.minor {
            return Ok(None);
        }
        let Ok(clippy) = Rustc::new(Some("clippy-driver".as_ref())) else {
            let cure = "`rustup component add clippy` lets it be checked";
            return Ok(Some(format!("warning: it may be too new for {name}'s Rust; {cure}")));
        };
        let found = too_new::find(source, solution_length, rust, &clippy, setting)?;
        let lines = found.iter().unique_by(|new| &new.what).take(MOST_NAMED).map(|Novelty { what, since, byte }| {
            format!("\n    {what} came in Rust 1.{since}; it is on line {}", source[..*byte].split('\n').count())
        });
        ensure!(found.is_empty(), "{name} has Rust 1.{}, which is too old for it{}", rust.minor, lines.format(""));
        Ok(None)
    }

    /// The most readable text that the judge takes, with a report of its size.
    fn fit(&self, source: &Source) -> Result<Submission> {
        let room = self.judge.and_then(Judge::room).unwrap_or(USUAL_ROOM);
        let readable = source.text(Style::Readable);
        let whole = posted_size(&readable);
        if whole <= room {
            return Ok(Submission { source: readable, report: format!("{whole} bytes") });
        }
        let compact = source.text(Style::Compact);
        let bytes = posted_size(&compact);
        match self.judge {
            Some(Judge { name, most_bytes: Some(most), .. }) if bytes > *most => {
                let parts = source.parts().into_iter().sorted_by_key(|&(_, bytes)| Reverse(bytes)).take(MOST_NAMED);
                let parts = parts.map(|(name, bytes)| format!("\n  {bytes:>8}  {name}")).join("");
                let fault = format!("it is {bytes} bytes even when compacted, and {name} takes at most {most}");
                bail!(TooLarge(format!("{fault}. Its largest parts are{parts}")))
            }
            _ => {
                let hint = if self.judge.is_none() { "; a roomier --judge lifts that" } else { "" };
                let report =
                    format!("{bytes} bytes (the libraries are compacted, as {whole} bytes is over {room}{hint})");
                Ok(Submission { source: compact, report })
            }
        }
    }
}
