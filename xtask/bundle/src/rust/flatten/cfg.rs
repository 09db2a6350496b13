//! Decides the conditions of `cfg`, `cfg_attr` and `cfg!` as Cargo did. What depends on the judge is left to it.

use super::WORDLESS;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use itertools::Itertools;
use std::fmt::{self, Display};

/// How a decided condition is written, in a form that every compiler takes.
pub const ALWAYS: &str = "all()";
pub const NEVER: &str = "any()";

/// The conditions that are false in every submission.
const TOOLS: [&str; 6] = ["test", "doc", "doctest", "docsrs", "clippy", "miri"];

#[derive(PartialEq)]
enum Condition {
    Known(bool),
    Open(String),
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Known(true) => ALWAYS,
            Self::Known(false) => NEVER,
            Self::Open(text) => text,
        })
    }
}

/// Simplifies every condition in place. This is safe inside macros too, where nothing can be removed.
pub fn decide(text: &str, features: &[String]) -> String {
    if !text.contains("cfg") {
        return text.into();
    }
    let tokens = lex(text);
    let mut edits = Edits::default();
    for index in tokens.iter().positions(|token| matches!(token.text, "cfg" | "cfg_attr")) {
        let Some(&written) = arguments_at(&tokens, index).split_at_commas().first() else { continue };
        let is_bare_cfg = tokens.text(index) == "cfg" && tokens.before(index, 1) != "::";
        match (simplify(text, written, features), tokens.macro_call(index)) {
            (Condition::Known(holds), Some(call)) if is_bare_cfg => {
                edits.replace(tokens[index..call.end].extent(), holds.to_string());
            }
            (condition, _) => edits.replace(written.extent(), condition.to_string()),
        }
    }
    edits.apply(text)
}

/// The arguments of the `cfg` or `cfg_attr` at `index`. Nothing if that is some other use of the word.
fn arguments_at<'a>(tokens: &'a [Token<'a>], index: usize) -> &'a [Token<'a>] {
    if let Some(call) = tokens.macro_call(index) {
        return call.arguments;
    }
    let arguments = tokens.inside(index + 1);
    let is_attribute = tokens.before(index, 1) == "[" && matches!(tokens.before(index, 2), "#" | "!");
    // A macro can be handed the inside of an attribute.
    let is_passed_on = arguments.iter().tuple_windows().any(|(key, sign)| key.text == "feature" && sign.text == "=");
    if is_attribute || is_passed_on {
        arguments
    } else {
        &[]
    }
}

fn simplify(text: &str, written: &[Token], features: &[String]) -> Condition {
    let parts = written.inside(1).split_at_commas();
    let parts = parts.into_iter().map(|part| simplify(text, part, features)).collect_vec();
    match written.iter().map(|token| token.text).collect_vec()[..] {
        ["true"] => Condition::Known(true),
        [WORDLESS] => Condition::Known(features.iter().any(|name| name == WORDLESS)),
        [flag] if flag == "false" || TOOLS.contains(&flag) => Condition::Known(false),
        ["feature", "=", quoted] => Condition::Known(features.iter().any(|name| name == quoted.trim_matches('"'))),
        ["not", "(", ..] => match parts[..] {
            [Condition::Known(holds)] => Condition::Known(!holds),
            _ => Condition::Open(format!("not({})", parts.iter().join(", "))),
        },
        [joiner @ ("all" | "any"), "(", ..] => join(joiner, &parts),
        _ => Condition::Open(text[written.extent()].into()),
    }
}

fn join(joiner: &str, parts: &[Condition]) -> Condition {
    // One true part decides `any`, and one false part decides `all`.
    let decisive = joiner == "any";
    if parts.contains(&Condition::Known(decisive)) {
        return Condition::Known(decisive);
    }
    let open = parts.iter().filter(|part| matches!(part, Condition::Open(_))).join(", ");
    if open.is_empty() {
        return Condition::Known(!decisive);
    }
    Condition::Open(format!("{joiner}({open})"))
}
