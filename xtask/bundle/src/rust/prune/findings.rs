//! What rustc says of a draft, as places in that draft.

use super::instances::Instances;
use crate::rust::rustc::{code, is_error, Rustc};
use crate::rust::syntax::tokens::words;
use crate::rust::syntax::Span;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use itertools::Itertools;
use std::collections::BTreeSet;

const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];
const UNRESOLVED_IMPORT: &str = "E0432";

pub struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// Empty if there is an error.
    pub instances: Instances,
    /// Where the draft starts in the file that rustc read.
    pub draft_start: usize,
}

/// The names that an error gives.
pub struct Clues {
    /// Those that its first line quotes, and those that it points at.
    pub foremost: BTreeSet<String>,
    /// With those of its labels and notes.
    pub all: BTreeSet<String>,
}

impl Findings {
    pub fn first_error(&self) -> Option<String> {
        self.errors().next().map(|error| error.message.clone())
    }

    /// Those of each error in `file`.
    pub fn clues(&self, file: &str) -> Vec<Clues> {
        let clues_of = |error: &Diagnostic| {
            let mut foremost: BTreeSet<String> = quoted(&error.message).collect();
            let code = primary_spans(error).filter_map(place_in_file).flat_map(|at| words(&file[at]));
            foremost.extend(code.map_into());
            let labels = error.spans.iter().filter_map(|span| span.label.as_deref());
            let notes = error.children.iter().map(|note| note.message.as_str());
            let all = labels.chain(notes).flat_map(quoted).chain(foremost.clone()).collect();
            Clues { foremost, all }
        };
        self.errors().map(clues_of).collect()
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|finding| is_error(finding))
    }

    pub fn unused(&self) -> Vec<Span> {
        self.places(&UNUSED)
    }

    /// The lints about unused code that it has in the draft.
    pub fn unused_lints(&self) -> impl Iterator<Item = &'static str> + '_ {
        UNUSED.into_iter().filter(|lint| !self.places(&[lint]).is_empty())
    }

    pub fn broken_imports(&self) -> Vec<Span> {
        self.places(&[UNRESOLVED_IMPORT])
    }

    pub fn has_unsettled_feature(&self) -> bool {
        let mut unexpected = self.diagnostics.iter().filter(|finding| code(finding) == "unexpected_cfgs");
        unexpected.any(|finding| finding.message.contains("`feature`"))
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

fn quoted(message: &str) -> impl Iterator<Item = String> + '_ {
    message.split('`').skip(1).step_by(2).flat_map(words).map_into()
}

fn primary_spans(finding: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    finding.spans.iter().filter(|span| span.is_primary)
}

/// Where `span` is in the file. For a place inside one of std's macros, that is the call.
fn place_in_file(mut span: &DiagnosticSpan) -> Option<Span> {
    while span.file_name != Rustc::FILE_NAME {
        span = &span.expansion.as_ref()?.span;
    }
    Some(span.byte_start as usize..span.byte_end as usize)
}
