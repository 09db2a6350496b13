//! How a problem's programs are run: from a flag, else from the manifest, else by default.

use crate::declared::{DeclaredJudge, DeclaredLimits};
use anyhow::Result;
use board_run::files::{FileName, NamedFiles};
use board_run::limits::{Limits, DEFAULT_MEGABYTES, DEFAULT_SECONDS};
use board_run::manifest::{self, Amount};
use board_run::workspace::Program;

pub struct Rules {
    pub limits: Limits,
    pub files: NamedFiles,
}

#[derive(clap::Args, Default)]
pub struct RuleFlags {
    /// CPU time for each case [default: the manifest's, or 1]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Amount>,
    /// Peak memory for each case, and the size of the stack [default: the manifest's, or 256]
    #[arg(long, value_name = "MEGABYTES")]
    memory_limit: Option<Amount>,
    /// Give the input in a file of this name instead of on standard input
    #[arg(long, value_name = "NAME")]
    input_file: Option<FileName>,
    /// Take the output from a file of this name instead of standard output
    #[arg(long, value_name = "NAME")]
    output_file: Option<FileName>,
}

impl Rules {
    /// As the manifest declares them.
    pub fn of(program: Program) -> Result<Self> {
        RuleFlags::default().resolve(Some(program))
    }
}

impl RuleFlags {
    pub fn resolve(&self, program: Option<Program>) -> Result<Rules> {
        let limits: DeclaredLimits = manifest::read(program, "limits")?;
        let judge: DeclaredJudge = manifest::read(program, "judge")?;
        let Amount(seconds) = self.time_limit.or(limits.seconds).unwrap_or(Amount(DEFAULT_SECONDS));
        let Amount(megabytes) = self.memory_limit.or(limits.megabytes).unwrap_or(Amount(DEFAULT_MEGABYTES));
        let files = NamedFiles {
            input: self.input_file.clone().or(judge.input_file),
            output: self.output_file.clone().or(judge.output_file),
        };
        Ok(Rules { limits: Limits::new(seconds, megabytes), files })
    }
}
