//! The edits that take away the modules that go, and mend every path through them.

use super::imports::Imports;
use super::tree::Tree;
use crate::rust::syntax::comments::with_comments;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::span;
use crate::rust::syntax::tokens::{Token, Tokens};
use itertools::Itertools;
use syn::Item;

/// `tokens` are those of `text`, which is the library.
pub fn edits(tree: &Tree, text: &str, tokens: &[Token]) -> Edits {
    let mut edits = Edits::default();
    let mut imports = tree.places().map(|_| Imports::default()).collect_vec();
    for (place, module) in tree.modules.iter().enumerate() {
        for item in tree.items(place) {
            if let Item::Use(declaration) = item {
                imports[module.host].add(tree, place, declaration);
                edits.remove(text, with_comments(text, tokens, span(declaration)));
            }
        }
    }
    for (place, module) in tree.modules.iter().enumerate() {
        if tree.stays(place) {
            let first_item = tree.items(place).first().map(|item| with_comments(text, tokens, span(item)));
            let start = first_item.map_or(module.body.end - 1, |at| at.start);
            edits.insert(text[..start].trim_end_matches([' ', '\t']).len(), imports[place].text());
        } else {
            edits.replace(span(module.item).start..module.body.start + 1, "\n");
            edits.replace(module.body.end - 1..module.body.end, "\n");
        }
    }
    for index in 0..tokens.len() {
        match tokens.text(index + 1) {
            "(" if tokens.text(index) == "pub" => mend_visibility(tree, &tokens[index..], &mut edits),
            "::" if tokens.before(index, 1) != "::" => mend_path(tree, tokens, index, &mut edits),
            _ => {}
        }
    }
    edits
}

/// `tokens` start with `pub(`.
fn mend_visibility(tree: &Tree, tokens: &[Token], edits: &mut Edits) {
    let scope = tokens.inside(1).words().filter(|&word| word != "in").map_into().collect_vec();
    if let Some(visibility) = tree.visibility(tree.around(&tokens[0].at), &scope) {
        edits.replace(tokens[0].at.start..tokens[tokens.skip(1)].at.start, visibility);
    }
}

/// A path starts at `index`.
fn mend_path(tree: &Tree, tokens: &[Token], index: usize, edits: &mut Edits) {
    let steps = tokens[index..].iter().tuples().take_while(|(_, colons)| colons.text == "::");
    let path = steps.map(|(word, _)| word.text).map_into().collect_vec();
    let from = tree.around(&tokens[index].at);
    let Some(prefix) = tree.prefix(from, &path) else { return };
    // A macro's path must lead to the same place wherever it is called.
    let route = match tokens.text(index) {
        "crate" => tree.absolute_path(prefix.module),
        _ => tree.route(from, prefix.module),
    };
    edits.replace(tokens[index..index + 2 * prefix.words - 1].extent(), route);
}
