//! Attributes that change what the compiler says, and not what it makes.

use crate::rust::syntax::comments::with_trailing_comment;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use crate::rust::syntax::{parse, span};
use anyhow::Result;
use itertools::Itertools;

const ADVICE: [&str; 9] = ["doc", "must_use", "deprecated", "warn", "deny", "forbid", "expect", "rustfmt", "clippy"];
/// These mean nothing once the crate is a module.
const FOR_A_CRATE: [&str; 5] = ["non_exhaustive", "no_std", "crate_name", "crate_type", "recursion_limit"];

/// Turns a solution's `deny` and `forbid` into `warn`, as they would now bind the libraries too.
pub fn soften(solution: &str) -> Result<String> {
    let mut edits = Edits::default();
    for attribute in parse(solution)?.attrs {
        let level = attribute.path();
        if level.is_ident("deny") || level.is_ident("forbid") {
            edits.replace(span(level), "warn");
        }
    }
    Ok(edits.apply(solution))
}

pub fn remove(library: &str) -> String {
    let tokens = lex(library);
    // A macro with `#[$doc:meta]` outside a repetition cannot do without its attribute.
    if tokens.windows(3).any(|run| run.text(0) == "meta" && run.text(1) == "]" && run.text(2) != ")") {
        return library.into();
    }
    let mut edits = Edits::default();
    for hash in tokens.iter().positions(|token| token.text == "#") {
        let open = if tokens.text(hash + 1) == "!" { hash + 2 } else { hash + 1 };
        if tokens.text(open) == "[" && is_needless(tokens.inside(open)) {
            edits.remove(library, with_trailing_comment(library, tokens[hash..tokens.skip(open)].extent()));
        }
    }
    edits.apply(library)
}

fn is_needless(attribute: &[Token]) -> bool {
    // It may be part of a macro's pattern.
    if attribute.has("$") {
        return false;
    }
    match attribute.text(0) {
        "allow" => attribute.inside(1).split_at_commas().iter().all(|lint| lint.text(0) == "clippy"),
        name => ADVICE.contains(&name) || FOR_A_CRATE.contains(&name),
    }
}
