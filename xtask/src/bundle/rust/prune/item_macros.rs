//! When a macro call in item position is needed. It is not expanded: its rules show what it could define.

use super::declarations::Scope;
use super::facts::{any_mention, Fact, Need};
use crate::bundle::rust::syntax::tokens::{Kind, Token, Tokens};
use crate::bundle::rust::syntax::{name, span};
use itertools::Itertools;

const DEFINERS: [&str; 10] =
    ["fn", "mod", "struct", "enum", "union", "trait", "type", "const", "static", "macro_rules"];

pub fn need(call: &syn::ItemMacro, tokens: &[Token], scope: &Scope) -> Need {
    let declarations = scope.declarations;
    let arguments = tokens.within(&span(&call.mac.tokens));
    let mut called = call.mac.path.segments.last().map(|last| name(&last.ident)).into_iter().collect_vec();
    let mut bodies = vec![arguments];
    let mut read = 0;
    while let Some(definitions) = called.get(read).map(|name| declarations.macros.get(name)) {
        for body in definitions.into_iter().flatten().map(|at| tokens.within(at)) {
            bodies.push(body);
            let inner = body.iter().chain(arguments).map(|token| token.text.to_owned());
            called = called
                .into_iter()
                .chain(inner.filter(|word| declarations.macros.contains_key(word)))
                .unique()
                .collect();
        }
        read += 1;
    }

    let given =
        arguments.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text).unique().collect_vec();
    let mut reasons = Vec::new();
    for body in &bodies {
        let mut index = 0;
        while let Some(token) = body.get(index) {
            if body.before(index, 1) == "$" {
                // A rule's variable can be called `$trait`.
            } else if token.text == "impl" && !matches!(body.before(index, 1), ":" | "->" | "&" | "<" | "," | "mut") {
                let header = header(&body[index + 1..]);
                let fixed = scope.gates(header).into_iter().map(Fact::Kept).collect_vec();
                let is_about_an_argument = header.iter().any(|token| token.text == "$");
                // Single capitals are type parameters. Any other type among the arguments could be the subject.
                let types = given.iter().filter(|word| is_type_name(word) && is_about_an_argument).collect_vec();
                match fixed.is_empty() && !types.is_empty() {
                    true => reasons.extend(types.iter().map(|word| vec![Fact::Path(word.to_string())])),
                    false => reasons.push(fixed),
                }
                index += body[index..].iter().position(|token| token.text == "{").unwrap_or(0);
                index += body.inside(index).len();
            } else if DEFINERS.contains(&token.text) || token.text == "use" {
                let defined = body[index + 1..].iter().find(|next| !matches!(next.text, "mut" | "!"));
                let names = match defined.map_or("", |defined| defined.text) {
                    "$" if matches!(token.text, "struct" | "enum" | "union")
                        && given.iter().any(|it| is_type_name(it)) =>
                    {
                        given.iter().copied().filter(|word| is_type_name(word)).collect()
                    }
                    "$" if token.text != "trait" => given.clone(),
                    _ if matches!(token.text, "trait" | "use") || body.text(index + 1) == "_" => return Need::Always,
                    literal => vec![literal],
                };
                reasons.extend(names.into_iter().flat_map(any_mention).map(|fact| vec![fact]));
            }
            index += 1;
        }
    }
    // What defines nothing that we can see, such as `compile_error!`, stays.
    if reasons.is_empty() {
        Need::Always
    } else {
        Need::Any(reasons.into_iter().map(Need::all).collect())
    }
}

fn is_type_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}

/// The trait and the type that follow `impl`, without its parameters and bounds.
fn header<'a>(after_impl: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let mut depth = 0;
    let closing = after_impl.iter().position(|token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        depth == 0
    });
    let rest = &after_impl[closing.filter(|&index| index > 0).map_or(0, |index| index + 1)..];
    &rest[..rest.iter().position(|token| matches!(token.text, "{" | "where")).unwrap_or(rest.len())]
}
