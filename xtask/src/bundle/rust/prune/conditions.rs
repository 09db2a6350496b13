//! Code behind a `cfg` that only the judge can decide. rustc cannot know what it uses.

use super::outline::Outline;
use super::unit::Role;
use crate::bundle::rust::syntax::tokens::{Token, Tokens};
use std::collections::HashSet;

/// The places of the units that such code may use.
pub fn used_elsewhere(outline: &Outline, solution: &[Token]) -> HashSet<usize> {
    let code = conditional(&outline.tokens).chain(conditional(solution));
    let names: HashSet<&str> = code.flat_map(|tokens| tokens.words()).collect();
    let mut places = HashSet::new();
    for (place, unit) in outline.units.iter().enumerate() {
        let may_be_a_trait = unit.role == Role::Import && unit.name.starts_with(char::is_uppercase);
        let module = outline.tokens.within(&outline.units[unit.holder].at);
        if names.contains(unit.name.as_str()) || (may_be_a_trait && conditional(module).next().is_some()) {
            places.insert(place);
        }
    }
    places
}

/// The code after each `#[cfg]`, up to the end of its first block or statement.
fn conditional<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a [Token<'a>]> {
    let attributes = (0..tokens.len()).filter(|&index| tokens.text(index) == "[" && tokens.text(index + 1) == "cfg");
    attributes.map(|open| {
        let rest = &tokens[tokens.skip(open)..];
        let end = rest.iter().position(|token| matches!(token.text, "{" | ";"));
        &rest[..end.map_or(rest.len(), |end| rest.skip(end))]
    })
}
