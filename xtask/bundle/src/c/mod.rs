//! A Rust bundle as one portable C file, by way of WebAssembly.

mod compiler;
mod header;
mod standard_library;
#[cfg(test)]
mod tests;
mod wasm;

use crate::judges::{posted_size, Judge};
use crate::replay::Replay;
use crate::rust::assemble::{Source, Style};
use crate::rust::Wording;
use crate::{progress, Submission, USUAL_ROOM};
use anyhow::{bail, Result};
use board_run::workspace::Program;
use compiler::Compiler;
use std::path::Path;
use wasm::{Goal, WasmRustc};

pub struct Translator {
    judge: Option<&'static Judge>,
    rustc: WasmRustc,
    compiler: Compiler,
}

impl Translator {
    pub fn new(judge: Option<&'static Judge>, rustc: Option<&Path>, cc: Option<&str>) -> Result<Self> {
        Ok(Self { judge, rustc: WasmRustc::new(rustc)?, compiler: Compiler::new(cc)? })
    }

    /// Translates the program, and checks the result against `original`, the Cargo build.
    pub fn submission(
        &self,
        program: Program,
        mut source_with: impl FnMut(Wording) -> Result<Source>,
        original: &Path,
    ) -> Result<Submission> {
        let source = source_with(Wording::Kept)?;
        self.rustc.refuse_file_questions(&source.text(Style::Compact), program.target.edition, self.cfg())?;

        let Submission { source: text, report: size } = self.fit(program, &source, || source_with(Wording::Dropped))?;
        let executable = progress::during(program, "compiling", || self.compiler.build(&text))?;
        let replayed = Replay::new(program, &executable, original)?.cases_and_generated_inputs()?;
        let mut report = vec![size, format!("compiles with {}", self.compiler), replayed];
        report.extend(self.judge.map(|judge| judge.describe_for_c(posted_size(&text))));
        Ok(Submission { source: text, report: report.join("\n  ") })
    }

    /// The fastest translation that the judge takes, with a report of its size.
    fn fit(&self, program: Program, source: &Source, wordless: impl FnOnce() -> Result<Source>) -> Result<Submission> {
        let limit = self.judge.and_then(Judge::room);
        let room = limit.unwrap_or(USUAL_ROOM);
        let fastest = self.text(program, source, Goal::Speed)?;
        let fastest_size = format!("{} bytes", posted_size(&fastest));
        if posted_size(&fastest) <= room {
            return Ok(Submission { source: fastest, report: fastest_size });
        }

        let mut smallest = self.text(program, source, Goal::Balance)?;
        let mut how = "optimised for size";
        if posted_size(&smallest) > room {
            smallest = self.text(program, source, Goal::Size)?;
        }
        if posted_size(&smallest) > room && limit.is_some() {
            smallest = self.text(program, &wordless()?, Goal::Size)?;
            how = "optimised for size and without the wording of errors";
        }
        let bytes = posted_size(&smallest);
        if bytes <= room {
            let report = format!("{bytes} bytes ({how}, as {fastest_size} is over {room})");
            return Ok(Submission { source: smallest, report });
        }
        if let Some(Judge { name, most_bytes: Some(most), .. }) = self.judge {
            bail!("it is {bytes} bytes even when optimised for size, and {name} takes at most {most}");
        }
        // If the limit is real, no file will do, and if it is not, the fastest is the best.
        let report = format!("{fastest_size} (it would be over {room} even if optimised for size, at {bytes} bytes)");
        Ok(Submission { source: fastest, report })
    }

    fn text(&self, program: Program, source: &Source, goal: Goal) -> Result<String> {
        let rust = source.text(Style::Readable);
        let translate = || board_to_c::translate(&self.rustc.build(&rust, program.target.edition, self.cfg(), goal)?);
        let code = progress::during(program, "translating", translate)?;
        Ok(header::comment(program, source, self.rustc.version()) + &code)
    }

    fn cfg(&self) -> Option<&str> {
        self.judge?.cfg.as_deref()
    }
}
