//! The changes to one crate's paths that must reach into macros, and so work on tokens.

use super::prelude::Prelude;
use super::Member;
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::tokens::{Token, Tokens};

pub fn rewrite(member: &Member, prelude: &Prelude, edits: &mut Edits) {
    let tokens = member.tokens.as_slice();
    for (index, token) in tokens.iter().enumerate() {
        if token.text == "::" {
            rewrite_absolute_path(tokens, index, prelude, edits);
        } else if member.is_solution() {
            // It stays at the root, with its macros.
        } else if token.text == "crate" {
            rewrite_crate(member, index, edits);
        } else if tokens.macro_call(index).is_some() {
            qualify_macro_call(member, index, prelude, edits);
        }
    }
}

/// `::library` becomes `crate::library`.
fn rewrite_absolute_path(tokens: &[Token], colons: usize, prelude: &Prelude, edits: &mut Edits) {
    let Some(module) = prelude.externs.get(tokens.text(colons + 1)) else { return };
    if starts_path(tokens, colons) {
        edits.replace(tokens[colons..=colons + 1].extent(), format!("crate::{module}"));
    }
}

/// Whether the `::` at `colons` has no path before it.
fn starts_path(tokens: &[Token], colons: usize) -> bool {
    let Some(before) = tokens[..colons].last() else { return true };
    match before.text {
        "crate" | "self" | "super" | "Self" => false,
        "dyn" => true,
        // `Vec<u8>::new` goes on, and `a > ::b` does not.
        ">" => before.at.end < tokens[colons].at.start,
        word if before.is_word() => is_keyword(word),
        _ => true,
    }
}

fn is_keyword(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_err()
}

/// A library's `crate` becomes `crate::library`.
fn rewrite_crate(library: &Member, index: usize, edits: &mut Edits) {
    let (tokens, module) = (library.tokens.as_slice(), &library.module);
    let at = tokens[index].at.clone();
    let around = library.survey.macro_around(&at);
    // In an exported macro, a bare `crate` means the caller's.
    let is_the_callers = around.is_some_and(|rules| rules.is_exported) && tokens.before(index, 1) != "$";
    if is_the_callers || tokens.before(index, 1) == "extern" {
        return;
    }
    let is_visibility = [tokens.before(index, 2), tokens.before(index, 1), tokens.text(index + 1)] == ["pub", "(", ")"];
    if !is_visibility {
        edits.insert(at.end, format!("::{module}"));
    } else if around.is_some() {
        // Outside a macro the depth is known, and `items` has a shorter form.
        edits.replace(at, format!("in crate::{module}"));
    }
}

/// An exported macro runs in its caller's scope, where the macros that it calls are not imported.
fn qualify_macro_call(library: &Member, index: usize, prelude: &Prelude, edits: &mut Edits) {
    let called = &library.tokens[index];
    let Some(owner) = prelude.macros.get(called.text) else { return };
    let is_in_exported = library.survey.macro_around(&called.at).is_some_and(|rules| rules.is_exported);
    if is_in_exported && library.tokens.before(index, 1) != "::" {
        edits.insert(called.at.start, format!("$crate::{owner}::"));
    }
}
