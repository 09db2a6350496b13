//! What judges are known to accept, as `table.toml` has it.

#[cfg(test)]
mod tests;

use anyhow::{bail, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The oldest Rust that builds board-core.
const OLDEST_USUAL_RUST: Version = Version::new(1, 75, 0);

static JUDGES: LazyLock<Vec<Judge>> = LazyLock::new(|| {
    let table = toml_edit::de::from_str::<BTreeMap<String, Vec<Judge>>>(include_str!("table.toml"));
    table.expect("the table of judges should be valid").into_values().flatten().collect()
});

/// A row of the table. What is `None` or empty is unknown.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    aliases: Vec<String>,
    pub rust: Option<Version>,
    editions: Vec<Edition>,
    /// The name that it passes to rustc with `--cfg`.
    pub cfg: Option<String>,
    /// What it has installed from crates.io.
    pub crates: BTreeMap<String, Version>,
    /// Why Rust cannot be submitted, as it follows the judge's name.
    no_rust: Option<String>,
    /// Its compilers for C and C++.
    c_compilers: Option<String>,
    pub most_bytes: Option<usize>,
    /// A limit for which the evidence is too weak to refuse a file.
    rumoured_bytes: Option<usize>,
    evidence: String,
}

/// Reads a judge's name on the command line.
pub fn parser() -> impl TypedValueParser<Value = &'static Judge> {
    let value =
        |judge: &'static Judge| PossibleValue::new(&*judge.name).aliases(judge.aliases.iter().map(|name| &**name));
    let find = move |typed: String| JUDGES.iter().find(|judge| value(judge).matches(&typed, true)).ok_or("unknown");
    PossibleValuesParser::new(JUDGES.iter().map(value)).try_map(find)
}

/// The size of `text` as a judge counts it: a browser posts each line's end as two bytes.
pub fn posted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

impl Judge {
    /// The size that a file should keep within, if any is known.
    pub fn room(&self) -> Option<usize> {
        self.rumoured_bytes.or(self.most_bytes)
    }

    /// Whether most solutions can only reach it as C.
    pub fn needs_c(&self) -> bool {
        self.no_rust.is_some() || self.rust.as_ref().is_some_and(|rust| *rust < OLDEST_USUAL_RUST)
    }

    pub fn check_takes_rust(&self) -> Result<()> {
        let Some(why) = &self.no_rust else { return Ok(()) };
        bail!("{} {why}, by {}. Leave out --lang to get C, or --judge to try Rust anyway", self.name, self.evidence)
    }

    /// The solution's own edition if the judge has it or does not say, else the judge's newest.
    pub fn edition(&self, own: Edition) -> Edition {
        match self.editions.last() {
            Some(&newest) if !self.editions.contains(&own) => newest,
            _ => own,
        }
    }

    /// What was applied to a Rust file of this size.
    pub fn describe_for_rust(&self, bytes: usize) -> String {
        let version = self.rust.as_ref().map(|rust| format!("Rust 1.{}", rust.minor));
        self.describe(version.as_deref().unwrap_or("compiler version unknown"), bytes)
    }

    pub fn describe_for_c(&self, bytes: usize) -> String {
        self.describe(self.c_compilers.as_deref().unwrap_or("compiler unknown"), bytes)
    }

    fn describe(&self, compiler: &str, bytes: usize) -> String {
        let limit = match (self.most_bytes, self.rumoured_bytes) {
            (Some(most), _) => format!("at most {most} bytes"),
            (None, Some(most)) => format!("perhaps at most {most} bytes"),
            (None, None) => "size limit unknown".into(),
        };
        let is_over = self.room().is_some_and(|room| bytes > room);
        let risk = if is_over { ". This file is larger, so it may be cut short" } else { "" };
        format!("{}, by {}: {limit}, {compiler}{risk}", self.name, self.evidence)
    }
}
