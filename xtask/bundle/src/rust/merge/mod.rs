//! Moves what is left of a library's modules into one, which needs few imports and no `pub(super)`.
//!
//! Code that moves sees more names, traits and private members, so it could come to mean something else. A library is
//! therefore merged only if rustc makes the same program of it.

mod imports;
mod meaning;
mod rewrite;
mod tree;

use super::link::Linked;
use super::rustc::Rustc;
use super::syntax::parse;
use super::syntax::tokens::{lex, Token, Tokens};
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;
use meaning::Meaning;
use tree::Tree;

struct Merged {
    text: String,
    /// The names of the modules that it had.
    modules: Vec<String>,
}

pub fn merge(linked: &mut Linked, rustc: &Rustc, edition: Edition) -> Result<()> {
    // rustc does not see what only the judge compiles.
    if lex(&whole_text(linked)).words().any(|word| matches!(word, "cfg" | "cfg_attr")) {
        return Ok(());
    }
    for place in 0..linked.libraries.len() {
        let Some(Merged { text, modules }) = merged(&linked.libraries[place].module)? else { continue };
        let Some(before) = Meaning::of(&whole_text(linked), &modules, rustc, edition)? else { break };
        let unmerged = std::mem::replace(&mut linked.libraries[place].module, text);
        let after = Meaning::of(&whole_text(linked), &modules, rustc, edition)?;
        if !after.is_some_and(|after| after.can_replace(&before)) {
            linked.libraries[place].module = unmerged;
        }
    }
    Ok(())
}

fn whole_text(linked: &Linked) -> String {
    let libraries = linked.libraries.iter().map(|library| &library.module).join("");
    format!("{}{}{libraries}", linked.solution, linked.imports)
}

/// `None` if no module of `library` can go.
fn merged(library: &str) -> Result<Option<Merged>> {
    let file = parse(library)?;
    let [syn::Item::Mod(root)] = file.items.as_slice() else { return Ok(None) };
    let tokens = lex(library);
    let tree = Tree::of(root);
    let has_hidden_modules = tokens.words().filter(|&word| word == "mod").count() > tree.modules.len();
    if has_hidden_modules || has_vague_paths(&tokens) || tree.places().all(|place| tree.stays(place)) {
        return Ok(None);
    }
    let text = rewrite::edits(&tree, library, &tokens).apply(library);
    Ok(Some(Merged { text, modules: tree.modules.into_iter().map(|module| module.name).collect() }))
}

/// Whether a path could come to lead to a namesake of its target, which `Meaning` would not notice.
fn has_vague_paths(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|index| match (tokens.text(index), tokens.text(index + 1)) {
        ("::" | "{" | ",", "*") => is_glob(tokens, index + 1),
        ("super", "as") => true,
        // These start where the macro is called.
        ("macro_rules", _) => {
            let mut pairs = tokens.inside(index + 3).iter().map(|token| token.text).tuple_windows();
            pairs.any(|pair| matches!(pair, ("self" | "super", "::")))
        }
        _ => false,
    })
}

fn is_glob(tokens: &[Token], star: usize) -> bool {
    matches!(tokens.text(star + 1), ";" | "," | "}")
}
