//! Code behind a `cfg` that only the judge can decide. rustc does not see what switched-off code uses.
//!
//! A plain flag such as `ONLINE_JUDGE` can be set here, so rustc is asked with and without it. Code for another machine
//! cannot be compiled here, so all that it may reach by name is kept.

use super::facts::{mentions, Fact};
use super::outline::Outline;
use super::unit::{Role, Unit};
use crate::rust::syntax::overlap;
use crate::rust::syntax::tokens::{Kind, Token, Tokens};
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};

/// After a closing brace, these can only start another item or statement.
const STARTERS: [&str; 14] = [
    "#",
    "pub",
    "fn",
    "impl",
    "mod",
    "struct",
    "enum",
    "trait",
    "use",
    "const",
    "static",
    "type",
    "let",
    "macro_rules",
];

struct Conditional<'a> {
    /// The flags that decide it, or `None` if the machine has a say.
    flags: Option<Vec<&'a str>>,
    code: &'a [Token<'a>],
}

/// The plain flags that decide some of `tokens`.
pub fn flags(tokens: &[Token]) -> BTreeSet<String> {
    conditionals(tokens).into_iter().filter_map(|conditional| conditional.flags).flatten().map_into().collect()
}

/// The places of the units that code may use which rustc has not seen, although it was asked about `tried` flags.
pub fn used_elsewhere(outline: &Outline, solution: &[Token], tried: &[String]) -> HashSet<usize> {
    let mut unseen = unseen_code(&outline.tokens, tried);
    let modules_with_unseen_code: HashSet<usize> =
        unseen.iter().map(|code| outline.module_around(&code.extent())).collect();
    let unseen_spans = unseen.iter().map(|code| code.extent()).collect_vec();
    unseen.extend(unseen_code(solution, tried));
    add_macro_arguments(&mut unseen, [&outline.tokens, solution], tried);

    let mut facts: HashSet<Fact> = unseen.iter().flat_map(|code| mentions(code, |_| true)).collect();
    let whole_modules: HashSet<&str> = unseen.iter().flat_map(|code| path_ends(code)).collect();
    let mut places = HashSet::new();
    loop {
        let known = places.len();
        for (place, unit) in outline.units.iter().enumerate() {
            let is_reached = match unit.role {
                Role::Module => whole_modules.contains(unit.name.as_str()),
                _ if may_import_a_trait(unit) && modules_with_unseen_code.contains(&unit.holder) => true,
                _ if !unit.impls.is_empty() && unseen_spans.iter().any(|at| overlap(at, &unit.at)) => true,
                // A type's every method counts, as code outside the condition may call it on a value from inside.
                _ => unit.need.involves(&|fact| facts.contains(fact)),
            };
            if (is_reached || places.contains(&unit.holder)) && places.insert(place) {
                facts.extend(unit.consequences(&outline.tokens));
            }
        }
        if places.len() == known {
            return places;
        }
    }
}

fn may_import_a_trait(unit: &Unit) -> bool {
    unit.role == Role::Import && unit.name.starts_with(char::is_uppercase)
}

/// The words that may name a module as a whole, as in `use a::b as c` or `use a::b::*`.
fn path_ends<'a>(code: &'a [Token<'a>]) -> impl Iterator<Item = &'a str> {
    let is_end = |&index: &usize| {
        code.text(index + 1) != "::" || code.text(index + 2) == "*" || code.inside(index + 2).has("self")
    };
    let is_import = code.has("use");
    (0..code.len())
        .filter(move |index| is_import && code[*index].is_word())
        .filter(is_end)
        .map(|index| code[index].text)
}

pub fn unseen_code<'a>(tokens: &'a [Token<'a>], tried: &[String]) -> Vec<&'a [Token<'a>]> {
    let was_tried = |flag: &&str| tried.iter().any(|other| other == flag);
    let was_seen =
        |conditional: &Conditional| conditional.flags.as_ref().is_some_and(|flags| flags.iter().all(was_tried));
    conditionals(tokens)
        .into_iter()
        .filter(|conditional| !was_seen(conditional))
        .map(|conditional| conditional.code)
        .collect()
}

/// A macro that is conditional, in whole or in part, may put its arguments behind the condition.
fn add_macro_arguments<'a>(unseen: &mut Vec<&'a [Token<'a>]>, texts: [&'a [Token<'a>]; 2], tried: &[String]) {
    let mut macros: Vec<&str> = Vec::new();
    // An exported macro is defined under a longer name than it is called by.
    let is_listed = |macros: &[&str], word: &str| {
        macros.iter().any(|&name| name == word || (name.starts_with("__") && name.ends_with(&format!("_{word}"))))
    };
    let mut others = Vec::new();
    for tokens in texts {
        let unseen_here = unseen_code(tokens, tried);
        for index in tokens.iter().positions(|token| token.text == "macro_rules") {
            let (name, rules) = (tokens.text(index + 2), tokens.inside(index + 3));
            if unseen_here.iter().any(|code| overlap(&code.extent(), &rules.extent())) {
                macros.push(name);
            } else {
                others.push((name, rules));
            }
        }
    }
    if macros.is_empty() {
        return;
    }
    while let Some(place) = others.iter().position(|(_, rules)| rules.words().any(|word| is_listed(&macros, word))) {
        macros.push(others.swap_remove(place).0);
    }
    for tokens in texts {
        for index in 0..tokens.len() {
            let Some(call) = tokens.macro_call(index) else { continue };
            if is_listed(&macros, tokens.text(index)) {
                unseen.push(&tokens[index..call.end]);
            }
        }
    }
}

fn conditionals<'a>(tokens: &'a [Token<'a>]) -> Vec<Conditional<'a>> {
    let mut found = Vec::new();
    for index in 0..tokens.len() {
        let (carrier, code) = match (tokens.text(index), tokens.text(index + 1), tokens.macro_call(index)) {
            ("#", "[", _) => (tokens.inside(index + 1), &tokens[index..end_of_item(tokens, index)]),
            ("#", "!", _) => (tokens.inside(index + 2), &tokens[index..end_of_group(tokens, index)]),
            // A macro can be handed the inside of an attribute.
            (_, _, Some(call)) => (call.arguments, &tokens[index..call.end]),
            _ => continue,
        };
        for condition in conditions_in(carrier) {
            found.push(Conditional { flags: flags_in(condition), code });
        }
    }
    found
}

/// The conditions of the `cfg(…)` and `cfg_attr(…)` directly in `list`, and of those that they yield.
fn conditions_in<'a>(list: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut conditions = Vec::new();
    let mut index = 0;
    while index < list.len() {
        if matches!(list.text(index), "cfg" | "cfg_attr") && list.text(index + 1) == "(" {
            let arguments = list.inside(index + 1);
            conditions.extend(arguments.split_at_commas().first());
            conditions.extend(conditions_in(arguments));
        }
        index = list.skip(index);
    }
    conditions
}

fn flags_in<'a>(condition: &[Token<'a>]) -> Option<Vec<&'a str>> {
    if ["=", "$", "unix", "windows"].iter().any(|text| condition.has(text)) {
        return None;
    }
    Some(condition.words().filter(|word| !matches!(*word, "all" | "any" | "not")).collect())
}

/// An index at or after the end of the item, statement or field that starts at `index`.
fn end_of_item(tokens: &[Token], mut index: usize) -> usize {
    while let Some(token) = tokens.get(index).filter(|token| token.kind != Kind::Close) {
        index = tokens.skip(index);
        if token.text == ";" || (token.text == "{" && STARTERS.contains(&tokens.text(index))) {
            break;
        }
    }
    index
}

fn end_of_group(tokens: &[Token], mut index: usize) -> usize {
    while tokens.get(index).is_some_and(|token| token.kind != Kind::Close) {
        index = tokens.skip(index);
    }
    index
}
