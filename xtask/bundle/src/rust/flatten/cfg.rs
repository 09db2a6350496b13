//! Decides the conditions of `cfg`, `cfg_attr` and `cfg!` as Cargo did. What depends on the judge is left to it.

use super::WORDLESS;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use cargo_metadata::cargo_platform::{Cfg, CfgExpr};
use itertools::Itertools;

/// How a decided condition is written, in a form that every compiler takes.
pub const ALWAYS: &str = "all()";
pub const NEVER: &str = "any()";

/// These are false in a submission, unless they are among the crate's own.
const CLOSED: [&str; 8] = ["feature", WORDLESS, "test", "doc", "doctest", "docsrs", "clippy", "miri"];

/// Simplifies every condition in place. This is safe inside macros too, where nothing can be removed.
pub fn decide(text: &str, cfgs: &[Cfg]) -> String {
    if !text.contains("cfg") {
        return text.into();
    }
    let tokens = lex(text);
    let mut edits = Edits::default();
    for index in tokens.iter().positions(|token| matches!(token.text, "cfg" | "cfg_attr")) {
        let Some(&written) = arguments_at(&tokens, index).split_at_commas().first() else { continue };
        let Ok(condition) = written.iter().map(|token| token.text).join(" ").parse() else { continue };
        let condition = simplify(condition, cfgs);
        let is_bare_cfg = tokens.text(index) == "cfg" && tokens.before(index, 1) != "::";
        match (truth(&condition), tokens.macro_call(index)) {
            (Some(holds), Some(call)) if is_bare_cfg => {
                edits.replace(tokens[index..call.end].extent(), holds.to_string());
            }
            _ => edits.replace(written.extent(), condition.to_string()),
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

fn simplify(condition: CfgExpr, cfgs: &[Cfg]) -> CfgExpr {
    // One true part decides `any`, and one false part decides `all`.
    let join = |parts: Vec<CfgExpr>, decisive: bool, rebuild: fn(Vec<CfgExpr>) -> CfgExpr| {
        let parts = parts.into_iter().map(|part| simplify(part, cfgs));
        let parts = parts.filter(|part| truth(part) != Some(!decisive)).collect_vec();
        if parts.contains(&known(decisive)) {
            return known(decisive);
        }
        rebuild(parts)
    };
    match condition {
        CfgExpr::True => known(true),
        CfgExpr::False => known(false),
        CfgExpr::Value(cfg) if cfgs.contains(&cfg) => known(true),
        CfgExpr::Value(Cfg::Name(key) | Cfg::KeyPair(key, _)) if CLOSED.contains(&key.as_str()) => known(false),
        CfgExpr::Value(_) => condition,
        CfgExpr::All(parts) => join(parts, false, CfgExpr::All),
        CfgExpr::Any(parts) => join(parts, true, CfgExpr::Any),
        CfgExpr::Not(part) => {
            let part = simplify(*part, cfgs);
            truth(&part).map_or(CfgExpr::Not(Box::new(part)), |holds| known(!holds))
        }
    }
}

fn known(holds: bool) -> CfgExpr {
    let join = if holds { CfgExpr::All } else { CfgExpr::Any };
    join(Vec::new())
}

fn truth(condition: &CfgExpr) -> Option<bool> {
    [true, false].into_iter().find(|&holds| *condition == known(holds))
}
