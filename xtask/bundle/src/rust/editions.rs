//! Brings a crate to a later edition as `cargo fix --edition` does: by applying rustc's own suggestions.

use super::crates::Crate;
use super::rustc::{code, Rustc};
use super::syntax::edits::Edits;
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};
use itertools::Itertools;

/// Edition 2024 denies this, and it has no fix. The code means what it did.
const STATIC_REFERENCES: &str = "static_mut_refs";
/// Its fix may name a type parameter that had no name, so rustc is not sure of it.
const OVERCAPTURES: &str = "impl_trait_overcaptures";

/// Its text in the edition `goal`. `flags` tell rustc where Cargo has built its dependencies.
pub fn migrate(source: &Crate, goal: Edition, rustc: &Rustc, flags: &[&str]) -> Result<String> {
    let mut text = source.text.clone();
    for (old, new) in [E2015, E2018, E2021, E2024].into_iter().tuple_windows() {
        if old < source.edition || new > goal {
            continue;
        }
        let lints = format!("--force-warn=rust-{new}-compatibility");
        let mut flags = [flags, &["--emit=metadata", "--cap-lints=allow", &lints]].concat();
        flags.extend(source.externs.values().map(String::as_str));
        let findings = rustc.run(&text, old, &flags)?;
        text = fixes(findings.iter().filter(|finding| !code(finding).starts_with('E')), 0).apply(&text);
        if findings.iter().any(|finding| code(finding) == STATIC_REFERENCES) {
            text = format!("#![allow({STATIC_REFERENCES})]\n{text}");
        }
    }
    Ok(text)
}

/// The changes that rustc is sure of, in the part of its file from the byte `start` on.
pub fn fixes<'a>(findings: impl Iterator<Item = &'a Diagnostic>, start: usize) -> Edits {
    let mut changes = Vec::new();
    for finding in findings {
        for span in finding.children.iter().flat_map(|help| &help.spans) {
            let is_sure = span.suggestion_applicability == Some(Applicability::MachineApplicable);
            let (from, to) = (span.byte_start as usize, span.byte_end as usize);
            if (is_sure || code(finding) == OVERCAPTURES) && span.file_name == Rustc::FILE_NAME && from >= start {
                changes.extend(span.suggested_replacement.as_ref().map(|with| (from - start..to - start, with)));
            }
        }
    }
    let mut edits = Edits::default();
    // Code in a macro is reported once for each call.
    for (at, with) in changes.into_iter().unique() {
        edits.replace(at, with);
    }
    edits
}
