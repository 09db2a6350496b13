//! Changes to a text, gathered in any order and applied at once.

use super::Span;
use std::cmp::Reverse;

const BLANKS: [char; 2] = [' ', '\t'];

/// A change that starts inside a wider one is dropped, as is the later of two in the same place.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

struct Edit {
    at: Span,
    with: String,
}

impl Edits {
    pub fn replace(&mut self, at: Span, with: impl Into<String>) {
        self.0.push(Edit { at, with: with.into() });
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Removes `at`, with its lines if it has them to itself.
    pub fn remove(&mut self, text: &str, at: Span) {
        let before = text[..at.start].trim_end_matches(BLANKS);
        let after = text[at.end..].trim_start_matches(BLANKS);
        let starts_line = before.is_empty() || before.ends_with('\n');
        match after.strip_prefix('\n') {
            Some(next_lines) if starts_line => self.replace(before.len()..text.len() - next_lines.len(), ""),
            _ => self.replace(at, ""),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, &(0..text.len()))
    }

    /// What becomes of one part of `text`. No change may cross its ends.
    pub fn apply_within(&self, text: &str, part: &Span) -> String {
        let mut edits: Vec<&Edit> = self.0.iter().filter(|edit| edit.at.end <= part.end).collect();
        // At one place, insertions come first, and then the widest change.
        edits.sort_by_key(|edit| (edit.at.start, !edit.at.is_empty(), Reverse(edit.at.end)));
        let mut edited = String::new();
        let mut done = part.start;
        for Edit { at, with } in edits {
            if at.start >= done {
                edited += &text[done..at.start];
                edited += with;
                done = at.end;
            }
        }
        edited + &text[done..part.end]
    }
}
