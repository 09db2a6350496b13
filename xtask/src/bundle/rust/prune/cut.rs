//! The edits that leave only the kept units.

use super::facts::Fact;
use super::outline::Outline;
use super::unit::{Role, ROOT};
use crate::bundle::rust::syntax::comments::with_comments;
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::imports::retain;
use crate::bundle::rust::syntax::{line_before, span};
use std::collections::HashSet;

const WIDEST_IMPORT_LIST: usize = 110;

pub fn cut(outline: &Outline, facts: &HashSet<Fact>) -> Edits {
    let whole = |at| with_comments(outline.text, &outline.tokens, at);
    let mut edits = Edits::default();
    let mut kept_leaves = HashSet::new();
    let mut holds_something = vec![false; outline.units.len()];
    // Backwards, so that a module comes after what it holds.
    for (place, unit) in outline.units.iter().enumerate().skip(ROOT + 1).rev() {
        let is_empty_module =
            unit.role == Role::Module && !holds_something[place] && !facts.contains(&Fact::Imported(unit.name.clone()));
        let stays = facts.contains(&Fact::Unit(place)) && !is_empty_module;
        holds_something[unit.holder] |= stays;
        if unit.role == Role::Import && stays {
            kept_leaves.insert(unit.at.clone());
        } else if unit.role != Role::Import && !stays {
            edits.remove(outline.text, whole(unit.at.clone()));
        }
    }
    for declaration in &outline.uses {
        let at = span(declaration);
        match retain(&declaration.tree, &|leaf| kept_leaves.contains(&span(leaf))) {
            Some(rest) => edits.replace(span(&declaration.tree), wrapped(&rest, line_before(outline.text, at.start))),
            None => edits.remove(outline.text, whole(at)),
        }
    }
    edits
}

/// A list of imports, broken into lines that are indented by one more tab than `margin`.
fn wrapped(list: &str, margin: &str) -> String {
    let line_break = format!(",\n{}", "\t".repeat(margin.matches('\t').count() + 1));
    let mut wrapped = String::new();
    let mut width = 0;
    for part in list.split(", ") {
        width += part.len() + ", ".len();
        if wrapped.is_empty() {
            // The first part follows the keyword.
        } else if width <= WIDEST_IMPORT_LIST {
            wrapped += ", ";
        } else {
            wrapped += &line_break;
            width = part.len();
        }
        wrapped += part;
    }
    wrapped
}
