//! What pruning reasons with: the names that code mentions, read from its tokens.
//!
//! Names are not resolved, so a mention keeps every item of that name and kind. It can still miss what a
//! macro or inference names, which a trial then asks back.

use crate::rust::syntax::imports::STANDARD_CRATES;
use crate::rust::syntax::tokens::{words, Kind, Token, Tokens};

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
    /// A struct, enum, union or trait of this name may be kept.
    Type(String),
    /// The compiler missed something of this name.
    Missed(String),
    /// The unit at this place in the outline is kept.
    Unit(usize),
    /// The module or impl at this place holds something that is kept, other than imports.
    Occupied(usize),
}

/// When a unit is needed.
#[derive(Clone)]
pub enum Need {
    Always,
    When(Fact),
    Any(Vec<Need>),
    All(Vec<Need>),
}

impl Need {
    pub fn any(facts: impl IntoIterator<Item = Fact>) -> Self {
        Self::Any(facts.into_iter().map(Self::When).collect())
    }

    pub fn all(facts: impl IntoIterator<Item = Fact>) -> Self {
        Self::All(facts.into_iter().map(Self::When).collect())
    }

    pub fn and(self, fact: Fact) -> Self {
        Self::All(vec![Self::When(fact), self])
    }

    pub fn or(self, fact: Fact) -> Self {
        Self::Any(vec![Self::When(fact), self])
    }

    /// Whether one of the facts that it asks about is `wanted`.
    pub fn involves(&self, wanted: &impl Fn(&Fact) -> bool) -> bool {
        match self {
            Self::Always => false,
            Self::When(fact) => wanted(fact),
            Self::Any(needs) | Self::All(needs) => needs.iter().any(|need| need.involves(wanted)),
        }
    }

    pub fn is_met(&self, holds: &impl Fn(&Fact) -> bool) -> bool {
        match self {
            Self::Always => true,
            Self::When(fact) => holds(fact),
            Self::Any(needs) => needs.iter().any(|need| need.is_met(holds)),
            Self::All(needs) => needs.iter().all(|need| need.is_met(holds)),
        }
    }
}

/// The mentions of a name whose role is unknown.
pub fn any_mention(name: &str) -> [Fact; 4] {
    [Fact::Path, Fact::Prefix, Fact::Member, Fact::Macro].map(|kind| kind(name.into()))
}

/// The mentions that can reach an item of a module.
pub fn item_mention(name: &str) -> [Fact; 3] {
    [Fact::Path, Fact::Prefix, Fact::Macro].map(|kind| kind(name.into()))
}

/// What `tokens` mention, apart from those that `is_own` refuses.
pub fn mentions(tokens: &[Token], is_own: impl Fn(&Token) -> bool) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut macro_end = 0;
    let mut is_in_use = false;
    for (index, token) in tokens.iter().enumerate() {
        let (word, before, after) = (token.text, tokens.before(index, 1), tokens.text(index + 1));
        match word {
            "use" => is_in_use = !STANDARD_CRATES.contains(&after),
            ";" => is_in_use = false,
            "macro_rules" => macro_end = macro_end.max(tokens.skip(index + 3)),
            _ => {}
        }
        // A format string can name a constant.
        if token.kind == Kind::Literal && word.contains('{') && is_own(token) {
            facts.extend(words(word).map(|name| Fact::Path(name.into())));
        }
        if !token.is_word() || before == "$" || !is_own(token) {
            continue;
        }
        if is_in_use {
            facts.push(Fact::Imported(word.into()));
        }
        if after == "::" && before != "." {
            facts.push(Fact::Prefix(word.into()));
        }
        if let Some(call) = tokens.macro_call(index) {
            macro_end = macro_end.max(call.end);
            facts.push(Fact::Macro(word.into()));
        } else if before != "." && (index < macro_end || is_in_use) {
            facts.extend(any_mention(word));
        } else {
            facts.extend(plain_mentions(before, word, after));
        }
    }
    facts
}

/// What `word` can mean between `before` and `after`, outside macros and imports.
fn plain_mentions(before: &str, word: &str, after: &str) -> Vec<Fact> {
    match (before, after) {
        ("." | "fn", _) | ("const", ":") => vec![Fact::Member(word.into())],
        ("::", _) => vec![Fact::Path(word.into()), Fact::Member(word.into())],
        // A field, a parameter or an associated type is being declared.
        (_, ":") | ("type", _) => Vec::new(),
        _ => vec![Fact::Path(word.into())],
    }
}
