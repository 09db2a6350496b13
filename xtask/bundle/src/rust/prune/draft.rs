//! The code after the solution as one text, which is how rustc sees it, with the bounds of its parts.

use crate::rust::link::Linked;
use crate::rust::merge::merge;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::Span;

/// Stands on each library's module, so that rustc reports what is dead there whatever the solution allows.
const LINTS: &str = "#[warn(warnings, unused)]\n";

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The solution's added imports, then each library.
    parts: Vec<Span>,
}

impl Draft {
    pub fn of(linked: &Linked) -> Self {
        let mut draft = Self::default();
        draft.push(&linked.imports);
        for module in &linked.modules {
            draft.push(&format!("{LINTS}{module}"));
        }
        draft
    }

    fn push(&mut self, part: &str) {
        self.parts.push(self.text.len()..self.text.len() + part.len());
        self.text += part;
    }

    pub fn edited(&self, edits: &Edits) -> Self {
        let mut edited = Self::default();
        for part in &self.parts {
            edited.push(&edits.apply_within(&self.text, part));
        }
        edited
    }

    /// The text of each library, in the order in which they were linked.
    pub fn libraries(&self) -> impl Iterator<Item = &str> {
        self.parts[1..].iter().map(|part| self.text[part.clone()].trim_start_matches(LINTS))
    }

    /// The same with the modules of one library merged, if they can be.
    pub fn merged(&self, library: usize, solution: &str) -> Option<Self> {
        let at = self.parts[library + 1].clone();
        let outside = [solution, &self.text[..at.start], &self.text[at.end..]].concat();
        let mut edits = Edits::default();
        edits.replace(at.clone(), merge(&self.text[at], &outside)?);
        Some(self.edited(&edits))
    }

    /// What the solution's root must import.
    pub fn imports(&self) -> &str {
        &self.text[self.parts[0].clone()]
    }
}
