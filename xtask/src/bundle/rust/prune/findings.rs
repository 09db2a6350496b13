//! What rustc says of a draft, as places in that draft.

use crate::bundle::rust::rustc::{code, is_error, Rustc};
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::Span;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use itertools::Itertools;

const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];
const UNRESOLVED_IMPORT: &str = "E0432";
/// Lints whose fix is valid in every edition and needed in the newest.
const MIGRATIONS: [&str; 3] = ["rust_2024_incompatible_pat", "keyword_idents_2018", "keyword_idents_2024"];

pub struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// Where the draft starts in the file that rustc read.
    pub draft_start: usize,
}

impl Findings {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|finding| is_error(finding))
    }

    pub fn unused(&self) -> Vec<Span> {
        self.places(&UNUSED)
    }

    pub fn broken_imports(&self) -> Vec<Span> {
        self.places(&[UNRESOLVED_IMPORT])
    }

    pub fn has_unsettled_feature(&self) -> bool {
        self.diagnostics
            .iter()
            .any(|finding| code(finding) == "unexpected_cfgs" && finding.message.contains("`feature`"))
    }

    pub fn migrations(&self) -> Edits {
        // In edition 2024 the pattern lint is an error without a code.
        let is_migration = |finding: &&Diagnostic| {
            MIGRATIONS.contains(&code(finding)) || (finding.code.is_none() && finding.message.contains("pattern"))
        };
        let helps = self.diagnostics.iter().filter(is_migration).flat_map(|finding| &finding.children);
        let mut edits = Edits::default();
        for (at, with) in helps.flat_map(|help| &help.spans).filter_map(|span| self.fix(span)).unique() {
            edits.replace(at, with);
        }
        edits
    }

    /// The replacement that `span` suggests in the draft, if rustc is sure of it.
    fn fix<'a>(&self, span: &'a DiagnosticSpan) -> Option<(Span, &'a str)> {
        if span.suggestion_applicability != Some(Applicability::MachineApplicable) {
            return None;
        }
        Some((self.place(span)?, span.suggested_replacement.as_ref()?))
    }

    fn places(&self, codes: &[&str]) -> Vec<Span> {
        let findings = self.diagnostics.iter().filter(|finding| codes.contains(&code(finding)));
        findings.flat_map(primary_spans).filter_map(|span| self.place(span)).collect()
    }

    /// Where `span` is in the draft, if it is there.
    fn place(&self, span: &DiagnosticSpan) -> Option<Span> {
        if span.file_name != Rustc::FILE_NAME {
            return None;
        }
        let start = (span.byte_start as usize).checked_sub(self.draft_start)?;
        Some(start..span.byte_end as usize - self.draft_start)
    }
}

fn primary_spans(finding: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    finding.spans.iter().filter(|span| span.is_primary)
}
