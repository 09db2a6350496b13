//! The edits that leave only the kept units.

use super::facts::Fact;
use super::outline::Outline;
use super::unit::{Role, ROOT};
use crate::rust::syntax::comments::with_comments;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::imports::retain;
use crate::rust::syntax::span;
use std::collections::HashSet;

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
        match retain(&declaration.tree, &|leaf| kept_leaves.contains(&span(leaf))) {
            Some(rest) => edits.replace(span(&declaration.tree), rest),
            None => edits.remove(outline.text, whole(span(declaration))),
        }
    }
    edits
}
