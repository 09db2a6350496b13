//! A Rust bundle as one portable C file, by way of WebAssembly.

mod compiler;
mod header;
mod portability;
mod wasm;

use super::judges::Judge;
use super::replay::Replay;
use super::rust::assemble::{Source, Style};
use super::{Submission, USUAL_ROOM};
use anyhow::{ensure, Result};
use board_run::output::write_to;
use board_run::rules::Rules;
use board_run::workspace::Program;
use compiler::Compiler;
use std::path::Path;
use std::{cmp, io};
use wasm::{Goal, WasmRustc};

pub struct Translator {
    judge: Option<Judge>,
    rustc: WasmRustc,
    compiler: Compiler,
}

impl Translator {
    pub fn new(judge: Option<Judge>, rustc: Option<&Path>, cc: Option<&str>) -> Result<Self> {
        Ok(Self { judge, rustc: WasmRustc::new(rustc)?, compiler: Compiler::new(cc)? })
    }

    /// Translates `source`, and checks the result against `original`, the Cargo build.
    pub fn submission(&self, program: Program, source: &Source, original: &Path) -> Result<Submission> {
        if let Some(warning) = portability::check(source.solution())? {
            write_to(io::stderr(), &format!("warning: {} {warning}\n", program.name()))?;
        }
        let Submission { source: text, report: size } = self.fit(program, source)?;
        let executable = self.compiler.build(&text)?;
        let replayed = Replay::new(program, &executable, original)?.cases_and_generated_inputs()?;
        let mut report = vec![size, format!("compiles with {}", self.compiler), replayed];
        report.extend(self.judge.map(|judge| judge.describe_for_c(text.len())));
        Ok(Submission { source: text, report: report.join("\n  ") })
    }

    /// The fastest translation that the judge takes, with a report of its size.
    fn fit(&self, program: Program, source: &Source) -> Result<Submission> {
        let room = self.judge.and_then(Judge::room).unwrap_or(USUAL_ROOM);
        let mut text = self.text(program, source, Goal::Speed)?;
        let fastest_bytes = text.len();
        for goal in [Goal::Balance, Goal::Size] {
            if text.len() > room {
                text = cmp::min_by_key(text, self.text(program, source, goal)?, String::len);
            }
        }
        let mut size = format!("{} bytes", text.len());
        if text.len() < fastest_bytes {
            size += &format!(" (optimised for size, as {fastest_bytes} bytes is over {room})");
        }
        if let Some(Judge { name, most_bytes: Some(most), .. }) = self.judge {
            ensure!(text.len() <= most, "it is {size}, and {name} takes at most {most}");
        }
        Ok(Submission { source: text, report: size })
    }

    fn text(&self, program: Program, source: &Source, goal: Goal) -> Result<String> {
        let cfg = self.judge.and_then(|judge| judge.cfg);
        let wasm = self.rustc.build(&source.text(Style::Readable), program.target.edition, cfg, goal)?;
        let code = board_to_c::translate(&wasm, Rules::of(program)?.limits.memory_bytes)?;
        Ok(header::comment(program, source, self.rustc.version()) + &code)
    }
}
