//! The finished file: the solution, then each library that is left, under its credit.

use super::crates::Crate;
use super::credit::{permission_notice, Credit};
use super::link::{self, Linked};
use super::syntax::layout::{compact, tidy};
use super::syntax::tokens::Comments;
use itertools::Itertools;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub enum Style {
    Readable,
    Compact,
}

/// A program with the library code that it reaches.
pub struct Source {
    solution: String,
    /// What the solution's root must now import.
    imports: String,
    libraries: Vec<Library>,
}

struct Library {
    credit: Credit,
    /// The lints that are not the solution's concern.
    allowed: String,
    module: String,
}

impl Source {
    /// `lints` are those that pruning could not satisfy.
    pub(super) fn new(linked: Linked, crates: &[Crate], lints: &BTreeSet<&str>) -> Self {
        let mut libraries = Vec::new();
        for link::Library { place, module, .. } in linked.libraries {
            let package = crates[place].package;
            // Cargo hides others' warnings too.
            let allowed = if package.source.is_some() { "warnings".into() } else { lints.iter().join(", ") };
            libraries.push(Library { credit: Credit::new(package, crates[0].package), allowed, module });
        }
        Self { solution: linked.solution, imports: linked.imports, libraries }
    }

    /// The whole file. `style` applies to all but the solution.
    pub fn text(&self, style: Style) -> String {
        let lay_out = |text| match style {
            Style::Readable => tidy(text, Comments::Kept),
            Style::Compact => compact(text),
        };
        let mut file = self.solution.clone();
        if !self.imports.trim().is_empty() {
            file += &format!("\n{}", lay_out(&self.imports));
        }
        for Library { credit, allowed, module } in &self.libraries {
            file += &format!("\n{}#[allow({allowed})]\n{}", comment(&credit.lines()), lay_out(module));
        }
        let notice = permission_notice(self.credits());
        if !notice.is_empty() {
            file += &format!("\n{}", comment(&notice));
        }
        file
    }

    /// One for each library of which something is left.
    pub fn credits(&self) -> impl Iterator<Item = &Credit> {
        self.libraries.iter().map(|library| &library.credit)
    }
}

fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect()
}
