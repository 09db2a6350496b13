//! The code after the solution as one text, which is how rustc sees it, with the bounds of its parts.

use crate::rust::link::Linked;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::Span;

/// Stands on each library's module, so that rustc reports what is dead there whatever the solution allows.
const LINTS: &str = "#[warn(warnings, unused, rust_2024_incompatible_pat, keyword_idents)]\n";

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
        for library in &linked.libraries {
            draft.push(&format!("{LINTS}{}", library.module));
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

    /// Puts its parts back where they came from. A library of which nothing is left goes.
    pub fn store_in(&self, linked: &mut Linked) {
        linked.imports = self.text[self.parts[0].clone()].into();
        for (library, text) in linked.libraries.iter_mut().zip(self.libraries()) {
            library.module = text.into();
        }
        linked.libraries.retain(|library| !library.module.trim().is_empty());
    }
}
