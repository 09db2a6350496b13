//! What rustc makes of a file, whichever of a library's modules its items are in.
//!
//! This is its MIR, in which every name, method and field is resolved. Should the form of that change, two files no
//! longer compare as equal, and nothing is merged.

use crate::rust::rustc::{is_error, is_warning, Rustc};
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;

const LIST_MIR: [&str; 2] = ["--emit=mir", "--cap-lints=warn"];

pub struct Meaning {
    listing: String,
    warnings: usize,
}

impl Meaning {
    /// `modules` are the names of the library's. `None` if `file` does not compile.
    pub fn of(file: &str, modules: &[String], rustc: &Rustc, edition: Edition) -> Result<Option<Self>> {
        let findings = rustc.run(file, edition, &LIST_MIR)?;
        if findings.iter().any(is_error) {
            return Ok(None);
        }
        let listing = std::fs::read_to_string(rustc.executable().with_extension("mir"))?;
        let warnings = findings.iter().filter(|finding| is_warning(finding)).count();
        let listing = without_modules(&without_positions(&listing), modules);
        Ok(Some(Self { listing: with_plain_paths(&listing), warnings }))
    }

    pub fn can_replace(&self, other: &Self) -> bool {
        self.listing == other.listing && self.warnings <= other.warnings
    }
}

/// Impls and closures are named for their place, as in `{closure@main.rs:7:5: 7:9}`.
fn without_positions(listing: &str) -> String {
    let is_in_position = |symbol: char| symbol.is_ascii_digit() || matches!(symbol, ':' | ' ');
    listing.split(Rustc::FILE_NAME).map(|part| part.trim_start_matches(is_in_position)).join("")
}

/// Drops these modules from the start of each path.
fn without_modules(listing: &str, modules: &[String]) -> String {
    let mut result = String::new();
    for part in listing.split_inclusive("::") {
        let up_to_colons = part.strip_suffix("::").unwrap_or(part);
        let before_word = up_to_colons.trim_end_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
        let word = &up_to_colons[before_word.len()..];
        result += before_word;
        let starts_path = !result.ends_with("::");
        if !starts_path || !modules.iter().any(|module| module == word) {
            result += &part[before_word.len()..];
        }
    }
    result
}

/// A method is listed as `Grid::<T>::rows` if its impl is in its type's module, and else as `<impl Grid<T>>::rows`.
fn with_plain_paths(listing: &str) -> String {
    listing.replace("<impl ", "").split(['<', '>', ':']).filter(|part| !part.is_empty()).join(":")
}
