//! Prunes by name and by rustc's own findings in turn, and keeps the last version that compiled.
//!
//! Only code that nothing refers to is removed, so a mistake shows as a compile error and not as other behaviour.

mod facts;
mod item_macros;
mod outline;
mod reach;

use crate::bundle::rust::rustc::{code, Rustc};
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::Span;
use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};
use cargo_metadata::Edition;
use facts::words;
use itertools::Itertools;
use reach::cut;
use std::collections::BTreeSet;

const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];
const UNRESOLVED_IMPORT: &str = "E0432";
/// Lints whose fix is valid in every edition and needed in the newest.
const MIGRATIONS: [&str; 3] = ["rust_2024_incompatible_pat", "keyword_idents_2018", "keyword_idents_2024"];

pub struct Pruner<'a> {
    pub rustc: &'a Rustc,
    pub edition: Edition,
    pub solution: &'a str,
}

impl Pruner<'_> {
    pub fn prune(&self, mut support: String) -> Result<String> {
        let (mut dead, mut pinned, mut is_proven) = (Vec::new(), BTreeSet::new(), false);
        loop {
            let candidate = cut(self.solution, &support, &dead, &pinned)?;
            if candidate == support && is_proven {
                return Ok(support);
            }
            let (candidate, findings) = self.repair(candidate, &pinned)?;
            let errors = findings.iter().filter(|finding| finding.level == DiagnosticLevel::Error).collect_vec();
            if errors.is_empty() {
                let stray =
                    findings.iter().find(|it| code(it) == "unexpected_cfgs" && it.message.contains("`feature`"));
                ensure!(stray.is_none(), "a macro builds a cfg(feature) from its arguments, which cannot be settled");
                (support, dead, is_proven) = (candidate, self.places(&findings, &UNUSED), true);
                continue;
            }
            // Too much went. What the errors name comes back.
            let quoted = errors.iter().flat_map(|error| error.message.split('`').skip(1).step_by(2));
            let known = pinned.len();
            pinned.extend(quoted.flat_map(words).map(String::from));
            if pinned.len() == known {
                return Ok(support);
            }
        }
    }

    /// Drops imports of what is gone and applies edition fixes. Returns the text with what rustc then says of it.
    fn repair(&self, mut support: String, pinned: &BTreeSet<String>) -> Result<(String, Vec<Diagnostic>)> {
        loop {
            let findings = self.rustc.analyse(&format!("{}{support}", self.solution), self.edition)?;
            let broken = self.places(&findings, &[UNRESOLVED_IMPORT]);
            let repaired = match broken.is_empty() {
                true => self.migrations(&findings).apply(&support),
                false => cut(self.solution, &support, &broken, pinned)?,
            };
            if repaired == support {
                return Ok((support, findings));
            }
            support = repaired;
        }
    }

    fn migrations(&self, findings: &[Diagnostic]) -> Edits {
        // In edition 2024 the pattern lint is an error without a code.
        let is_migration =
            |it: &&Diagnostic| MIGRATIONS.contains(&code(it)) || (it.code.is_none() && it.message.contains("pattern"));
        let suggested = findings.iter().filter(is_migration).flat_map(|it| &it.children).flat_map(|it| &it.spans);
        let fixes = suggested.filter(|fix| fix.suggestion_applicability == Some(Applicability::MachineApplicable));
        let mut edits = Edits::default();
        for (at, with) in fixes.filter_map(|fix| self.place(fix).zip(fix.suggested_replacement.as_ref())).unique() {
            edits.replace(at, with);
        }
        edits
    }

    fn places(&self, findings: &[Diagnostic], codes: &[&str]) -> Vec<Span> {
        let spans = findings.iter().filter(|finding| codes.contains(&code(finding))).flat_map(|finding| &finding.spans);
        spans.filter(|span| span.is_primary).filter_map(|span| self.place(span)).collect()
    }

    /// Where `span` is in the support code, if it is there.
    fn place(&self, span: &DiagnosticSpan) -> Option<Span> {
        let within = |byte: u32| (byte as usize).checked_sub(self.solution.len());
        Some(within(span.byte_start)?..within(span.byte_end)?).filter(|_| span.file_name == Rustc::FILE_NAME)
    }
}
