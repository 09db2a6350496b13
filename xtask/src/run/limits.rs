//! How much time and memory a run may take: from a flag, else from the manifest, else a default.

use crate::workspace::Program;
use anyhow::{bail, ensure, Context, Result};
use std::fmt::{self, Display};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// CPU time for each case [default: `seconds` in the manifest's package.metadata.limits]
    #[arg(long, value_name = "SECONDS", value_parser = amount)]
    time_limit: Option<f64>,
    /// Peak memory for each case [default: `megabytes` in the manifest's package.metadata.limits]
    #[arg(long, value_name = "MEGABYTES", value_parser = amount)]
    memory_limit: Option<f64>,
}

fn amount(text: &str) -> Result<f64> {
    let amount = text.parse().ok().filter(|&amount| amount > 0.0 && amount <= 1e6);
    amount.context("expected a number above 0 and at most 1000000")
}

impl LimitFlags {
    /// The flags that were given, each after a blank.
    pub fn as_typed(&self) -> String {
        let flag = |name: &str, value: Option<f64>| value.map(|value| format!(" --{name} {value}")).unwrap_or_default();
        flag("time-limit", self.time_limit) + &flag("memory-limit", self.memory_limit)
    }

    pub fn resolve(&self, program: Program) -> Result<Limits> {
        let (mut seconds, mut megabytes) = (1.0, 256.0);
        let declared = &program.package.metadata["limits"];
        let place = format!("package.metadata.limits in {}", program.package.manifest_path);
        ensure!(declared.is_object() || declared.is_null(), "{place} is not a table");
        for (key, value) in declared.as_object().into_iter().flatten() {
            let limit = match key.as_str() {
                "seconds" => &mut seconds,
                "megabytes" => &mut megabytes,
                _ => bail!("{place} has {key:?}; the known keys are seconds and megabytes"),
            };
            *limit = amount(&value.to_string()).with_context(|| format!("{place} has {key} = {value}"))?;
        }
        Ok(Limits::new(self.time_limit.unwrap_or(seconds), self.memory_limit.unwrap_or(megabytes)))
    }
}

impl Limits {
    pub fn new(seconds: f64, megabytes: f64) -> Self {
        let memory_bytes = (megabytes * MEGABYTE as f64) as u64;
        Self { cpu: Duration::from_secs_f64(seconds), memory_bytes, output_bytes: 64 * MEGABYTE }
    }

    /// For runs that are not being judged, but must not hang.
    pub fn generous() -> Self {
        Self { output_bytes: 1024 * MEGABYTE, ..Self::new(30.0, 4096.0) }
    }

    /// A program that sleeps uses no CPU time, so the clock stops it. The slack is for a busy machine.
    pub fn wall(self) -> Duration {
        2 * self.cpu + Duration::from_millis(500)
    }
}

impl Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s, {} MB", self.cpu.as_secs_f64(), self.memory_bytes as f64 / MEGABYTE as f64)
    }
}
