//! The finished file: the solution, then each library that is left, under its credit.

use super::crates::Crate;
use super::credit::{permission_notice, Credit};
use super::prune::Pruned;
use super::syntax::layout::{compact, tidy};
use super::syntax::tokens::{lex, Comments, Tokens};
use crate::judges::posted_size;
use itertools::Itertools;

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
    /// `crates` starts with the solution.
    pub(super) fn new(solution: &str, crates: &[Crate], Pruned { imports, modules, lints, .. }: Pruned) -> Self {
        let mut libraries = Vec::new();
        for (library, module) in crates[1..].iter().zip(modules).filter(|(_, module)| !module.trim().is_empty()) {
            // Cargo hides others' warnings too.
            let allowed = if library.credit.is_published { "warnings".into() } else { lints.iter().join(", ") };
            libraries.push(Library { credit: library.credit.clone(), allowed, module });
        }
        Self { solution: solution.into(), imports, libraries }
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

    /// The solution and the libraries' outermost modules, each with its size in a compact file.
    pub fn parts(&self) -> Vec<(String, usize)> {
        let mut parts = vec![("the solution".into(), posted_size(&self.solution))];
        for library in &self.libraries {
            let text = compact(&library.module);
            let tokens = lex(&text);
            let (name, items) = (tokens.text(1), tokens.inside(2));
            let (mut rest, mut index) = (posted_size(&text), 0);
            while index < items.len() {
                if items.text(index) == "mod" {
                    let bytes = posted_size(&text[items.inside(index + 2).extent()]);
                    parts.push((format!("{name}::{}", items.text(index + 1)), bytes));
                    rest -= bytes;
                }
                index = items.skip(index);
            }
            parts.push((name.into(), rest));
        }
        parts
    }

    /// One for each library of which something is left.
    pub fn credits(&self) -> impl Iterator<Item = &Credit> {
        self.libraries.iter().map(|library| &library.credit)
    }
}

fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect()
}
