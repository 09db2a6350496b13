//! What pruning reasons with: the names that code mentions, read from its tokens.
//!
//! Names are not resolved, so a mention keeps every item of that name and kind. That keeps too much, never too little.

use crate::bundle::rust::syntax::imports::STANDARD_CRATES;
use crate::bundle::rust::syntax::tokens::{Kind, Token, Tokens};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    /// Kept code has this name where a function, type or constant of a module can stand.
    Path(String),
    /// Kept code has `name::`.
    Prefix(String),
    /// Kept code has `.name` or `::name`, or defines a member of that name.
    Member(String),
    /// Kept code has `name!`.
    Macro(String),
    /// A `use` that cannot be pruned has this name.
    Imported(String),
    /// An item of this name is kept. A trait's method is `Trait::method`.
    Kept(String),
    /// The unit at this place in the outline is kept.
    Unit(usize),
    /// The module or impl at this place holds something that is kept, other than imports.
    Occupied(usize),
}

/// The mentions of a name whose role is unknown.
pub fn any_mention(name: &str) -> [Fact; 4] {
    [Fact::Path, Fact::Prefix, Fact::Member, Fact::Macro].map(|kind| kind(name.into()))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}

/// What `tokens` mention, apart from those that `is_own` refuses.
pub fn mentions(tokens: &[Token], is_own: impl Fn(&Token) -> bool) -> Vec<Fact> {
    let (mut facts, mut macro_end, mut is_in_use) = (Vec::new(), 0, false);
    for (index, token) in tokens.iter().enumerate() {
        let (word, before, after) = (token.text, tokens.before(index, 1), tokens.text(index + 1));
        match word {
            "use" => is_in_use = !STANDARD_CRATES.contains(&after),
            ";" => is_in_use = false,
            "macro_rules" => macro_end = macro_end.max(index + 4 + tokens.inside(index + 3).len()),
            _ => {}
        }
        if token.kind == Kind::Literal && word.contains('{') && is_own(token) {
            // A format string can name a constant.
            facts.extend(words(word).map(|name| Fact::Path(name.into())));
        }
        if token.kind != Kind::Word || before == "$" || !is_own(token) {
            continue;
        }
        facts.extend(is_in_use.then(|| Fact::Imported(word.into())));
        facts.extend((after == "::" && before != ".").then(|| Fact::Prefix(word.into())));
        match (before, after, tokens.macro_call(index).map(|call| call.arguments)) {
            (.., Some(arguments)) => {
                macro_end = macro_end.max(index + 3 + arguments.len());
                facts.push(Fact::Macro(word.into()));
            }
            (".", ..) => facts.push(Fact::Member(word.into())),
            _ if index < macro_end || is_in_use => facts.extend(any_mention(word)),
            ("::", ..) => facts.extend([Fact::Path(word.into()), Fact::Member(word.into())]),
            ("fn", ..) | ("const", ":", _) => facts.push(Fact::Member(word.into())),
            (_, ":", _) | ("type", ..) => {}
            _ => facts.push(Fact::Path(word.into())),
        }
    }
    facts
}
