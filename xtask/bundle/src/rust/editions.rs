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
        text = fixes(&findings).apply(&text);
        if findings.iter().any(|finding| code(finding) == STATIC_REFERENCES) {
            text = format!("#![allow({STATIC_REFERENCES})]\n{text}");
        }
    }
    Ok(text)
}

/// The changes that rustc is sure of, among those that its lints suggest.
fn fixes(findings: &[Diagnostic]) -> Edits {
    let mut changes = Vec::new();
    for finding in findings.iter().filter(|finding| !code(finding).starts_with('E')) {
        for span in finding.children.iter().flat_map(|help| &help.spans) {
            let is_sure = span.suggestion_applicability == Some(Applicability::MachineApplicable);
            let at = span.byte_start as usize..span.byte_end as usize;
            if (is_sure || code(finding) == OVERCAPTURES) && span.file_name == Rustc::FILE_NAME {
                changes.extend(span.suggested_replacement.as_ref().map(|with| (at, with)));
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
