//! The Rust file for a judge: laid out to fit, compiled and replayed.

use crate::judges::{posted_size, Judge};
use crate::replay::Replay;
use crate::rust::assemble::{Source, Style};
use crate::rust::check::{compile, Compiled, Setting};
use crate::rust::rustc::Rustc;
use crate::rust::Unpruned;
use crate::{progress, Submission, USUAL_ROOM};
use anyhow::{ensure, Context, Result};
use board_run::output::save;
use board_run::workspace::Program;
use std::path::Path;
use std::{fs, thread};

pub struct RustFile {
    judge: Option<&'static Judge>,
    rustc: Rustc,
}

impl RustFile {
    pub fn new(judge: Option<&'static Judge>, rustc: Option<&Path>) -> Result<Self> {
        if let Some(judge) = judge {
            judge.check_takes_rust()?;
        }
        Ok(Self { judge, rustc: Rustc::new(rustc)? })
    }

    /// Prunes and lays out the program, and checks the result against `original`, the Cargo build.
    ///
    /// Most edits leave the libraries' part as it was. So while this thread prunes, another compiles the solution with
    /// the part that the last bundle kept. That build is used only if the text comes out the same.
    pub fn submission(&self, unpruned: Unpruned, original: &Path) -> Result<Submission> {
        let program = unpruned.program;
        let solution = unpruned.solution().to_owned();
        let last_kept = program.workspace.target_folder().join("bundle").join(program.name());
        let guess = fs::read_to_string(&last_kept).ok().map(|libraries| solution.clone() + &libraries);

        let (pruned, early_build) = thread::scope(|scope| {
            let early = scope.spawn(|| guess.as_ref().map(|text| self.compile(program, text)));
            let pruned = unpruned.prune();
            (pruned, progress::during(program, "compiling", || early.join().ok().flatten()))
        });
        let Submission { source, report: size } = self.fit(&pruned?)?;
        let compiled = match early_build {
            Some(compiled) if guess.as_ref() == Some(&source) => compiled?,
            _ => progress::during(program, "compiling", || self.compile(program, &source))?,
        };
        save(&last_kept, &source.as_bytes()[solution.len()..])?;

        let replay = Replay::new(program, &compiled.executable, original)?;
        let mut report = vec![size, compiled.report, progress::during(program, "replaying", || replay.cases())?];
        report.extend(self.judge.map(|judge| judge.describe_for_rust(posted_size(&source))));
        Ok(Submission { source, report: report.join("\n  ") })
    }

    fn compile(&self, program: Program, text: &str) -> Result<Compiled> {
        let written_in = program.target.edition;
        let Some(judge) = self.judge else {
            return compile(&self.rustc, text, Setting { edition: written_in, cfg: None }, written_in);
        };
        let edition = judge.edition(written_in);
        let compiled = compile(&self.rustc, text, Setting { edition, cfg: judge.cfg.as_deref() }, written_in);
        if edition == written_in {
            return compiled;
        }
        compiled.with_context(|| format!("{} uses edition {edition}", judge.name))
    }

    /// The most readable text that the judge takes, with a report of its size.
    fn fit(&self, source: &Source) -> Result<Submission> {
        let room = self.judge.and_then(Judge::room).unwrap_or(USUAL_ROOM);
        let readable = source.text(Style::Readable);
        let readable_size = format!("{} bytes", posted_size(&readable));
        if posted_size(&readable) <= room {
            return Ok(Submission { source: readable, report: readable_size });
        }
        let compact = source.text(Style::Compact);
        let hint = if self.judge.is_none() { "; a roomier --judge lifts that" } else { "" };
        let size = format!(
            "{} bytes (the libraries are compacted, as {readable_size} is over {room}{hint})",
            posted_size(&compact)
        );
        if let Some(Judge { name, most_bytes: Some(most), .. }) = self.judge {
            ensure!(posted_size(&compact) <= *most, "it is {size}, and {name} takes at most {most}");
        }
        Ok(Submission { source: compact, report: size })
    }
}
