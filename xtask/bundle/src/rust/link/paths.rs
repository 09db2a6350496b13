//! The changes to one crate's paths that must reach into macros, and so work on tokens.

use super::prelude::Prelude;
use super::Member;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{Token, Tokens};
use itertools::Itertools;

pub fn rewrite(member: &Member, solution: &Member, prelude: &Prelude, edits: &mut Edits) {
    let tokens = member.tokens.as_slice();
    for (index, token) in tokens.iter().enumerate() {
        if token.text == "::" {
            rewrite_absolute_path(tokens, index, prelude, edits);
        } else if member.is_solution() {
            // It stays at the root, with its macros.
        } else if token.text == "crate" {
            rewrite_crate(member, index, edits);
        } else if tokens.macro_call(index).is_some() {
            qualify_macro_call(member, solution, index, prelude, edits);
        }
    }
}

/// `::library` becomes `crate::library`, and `::{library, std}` becomes `{crate::library, std}`.
fn rewrite_absolute_path(tokens: &[Token], colons: usize, prelude: &Prelude, edits: &mut Edits) {
    let heads = first_words(&tokens[colons + 1..]);
    let libraries = heads.into_iter().filter_map(|head| Some((head, prelude.externs.get(head.text)?))).collect_vec();
    if libraries.is_empty() || !starts_path(tokens, colons) {
        return;
    }
    // In `use::library` the colons also part two words.
    let is_after_word =
        tokens[..colons].last().is_some_and(|word| word.is_word() && word.at.end == tokens[colons].at.start);
    edits.replace(tokens[colons].at.clone(), if is_after_word { " " } else { "" });
    for (head, module) in libraries {
        edits.replace(head.at.clone(), format!("crate::{module}"));
    }
}

/// The token that starts `path`, or those that start each path of its group.
fn first_words<'a>(path: &'a [Token<'a>]) -> Vec<&'a Token<'a>> {
    match path.text(0) {
        "{" => path.inside(0).split_at_commas().into_iter().flat_map(first_words).collect(),
        _ => path.first().into_iter().collect(),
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
    // What was private to a library stays so. Otherwise it could shadow one of the solution's own methods.
    let keyword = if is_visibility { "in " } else { "" };
    edits.replace(at, format!("{keyword}crate::{module}"));
}

/// Gives a library's macro call a path, where its bare name could come to mean another macro.
fn qualify_macro_call(library: &Member, solution: &Member, index: usize, prelude: &Prelude, edits: &mut Edits) {
    let called = &library.tokens[index];
    if library.tokens.before(index, 1) == "::" {
        return;
    }
    let is_in_exported = library.survey.macro_around(&called.at).is_some_and(|rules| rules.is_exported);
    // The solution comes first in the file, so its macros are in scope in the libraries.
    let is_shadowed = solution.survey.has_macro(called.text) && !library.survey.has_own_macro(called.text);
    match prelude.macros.get(called.text) {
        // An exported macro runs in its caller's scope, where the macros that it calls are not imported.
        Some(owner) if is_in_exported => edits.insert(called.at.start, format!("$crate::{owner}::")),
        Some(owner) if is_shadowed => edits.insert(called.at.start, format!("crate::{owner}::")),
        None if is_shadowed && !is_in_exported => edits.insert(called.at.start, " ::std::"),
        _ => {}
    }
}
