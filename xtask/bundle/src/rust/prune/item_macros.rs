//! When a macro call in item position is needed. Where that cannot be known, it always is.

use super::declarations::Scope;
use super::facts::{any_mention, Fact, Need};
use super::macro_calls::{Definition, Header, Reading};
use crate::rust::syntax::tokens::Tokens;

pub fn need(call: &Reading, scope: &Scope) -> Need {
    // Such as `compile_error!`.
    let defines_nothing = call.impls.is_empty() && call.definitions.is_empty();
    let may_call_unread_macro = call.words.iter().any(|&word| scope.declarations.made_macros.contains(word));
    if call.is_opaque || call.has_imports || defines_nothing || may_call_unread_macro {
        return Need::Always;
    }
    let impls = call.impls.iter().map(|header| impl_need(header, call, scope));
    Need::Any(impls.chain(call.definitions.iter().map(definition_need)).collect())
}

/// What holds if the call is kept, besides what it mentions.
pub fn entails(call: &Reading) -> Vec<Fact> {
    let types = call.names_defined_by(&["struct", "enum", "union", "trait"]);
    types.into_iter().map(|name| Fact::Type(name.into())).collect()
}

/// A missing impl can compile and still change what runs, as a destructor does, so this never guesses.
fn impl_need(header: &Header, call: &Reading, scope: &Scope) -> Need {
    let gates = scope.gates(header.subject, &header.parameters);
    if !gates.is_empty() {
        return Need::all(gates.into_iter().map(Fact::Type));
    }
    let candidates = || call.given.iter().copied().chain(header.subject.words());
    let may_be_an_alias = candidates().any(|word| scope.declarations.aliases.contains(word));
    if !header.subject.has("$") || may_be_an_alias {
        return Need::Always;
    }
    // By the orphan rule, the header has a type or trait of the library's own, and one of these words names it.
    Need::any(candidates().map(|word| Fact::Type(word.into())))
}

fn definition_need(definition: &Definition) -> Need {
    let mut facts = Vec::new();
    for &name in &definition.names {
        match definition.keyword {
            // Its methods are used without its name.
            "trait" => return Need::Always,
            "mod" => facts.extend([Fact::Prefix(name.into()), Fact::Imported(name.into())]),
            // Variables have such names everywhere. If a type has one too, the compiler asks for it back.
            "struct" | "enum" | "union" if name.len() == 1 => facts.push(Fact::Missed(name.into())),
            _ => facts.extend(any_mention(name)),
        }
    }
    Need::any(facts)
}
