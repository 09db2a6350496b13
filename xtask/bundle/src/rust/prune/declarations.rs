//! What the libraries declare, by name alone.

use super::macro_calls::{Macros, Reading};
use crate::rust::syntax::imports::{imports_of, path_starts};
use crate::rust::syntax::items::{ident_of, items_of};
use crate::rust::syntax::name;
use crate::rust::syntax::tokens::{Token, Tokens};
use std::collections::{HashMap, HashSet};
use syn::{Item, TraitItem};

#[derive(Default)]
pub struct Declarations {
    pub names: HashSet<String>,
    /// Structs, enums, unions and traits.
    pub nominal: HashSet<String>,
    /// Each trait's methods.
    pub traits: HashMap<String, Vec<String>>,
    /// The names that may stand for a type or trait of another name.
    pub aliases: HashSet<String>,
    /// The macros that a macro call may define.
    pub made_macros: HashSet<String>,
}

impl Declarations {
    pub fn of(items: &[&Item], tokens: &[Token], macros: &Macros) -> Self {
        let mut declarations = Self::default();
        for &item in items {
            match item {
                Item::Macro(call) if call.ident.is_none() => {
                    declarations.add_call(&Reading::of(&call.mac, tokens, macros));
                }
                Item::Use(_) => {
                    let aliases = renames(item).map(|rename| rename.alias);
                    declarations.aliases.extend(aliases.filter(|alias| alias != "_"));
                }
                Item::Mod(_) => {}
                _ => declarations.add(item),
            }
        }
        declarations
    }

    pub fn has_method(&self, trait_name: &str, method: &syn::Ident) -> bool {
        self.traits.get(trait_name).is_some_and(|methods| methods.contains(&name(method)))
    }

    fn add(&mut self, item: &Item) {
        let Some(word) = ident_of(item).map(name) else { return };
        if let Item::Trait(declared) = item {
            let names = methods(declared).map(|method| name(&method.sig.ident));
            self.traits.entry(word.clone()).or_default().extend(names);
        }
        if let Item::Type(_) = item {
            self.aliases.insert(word.clone());
        }
        if is_nominal(item) {
            self.nominal.insert(word.clone());
        }
        self.names.insert(word);
    }

    fn add_call(&mut self, call: &Reading) {
        self.aliases.extend(call.names_defined_by(&["type"]).into_iter().map(String::from));
        self.made_macros.extend(call.names_defined_by(&["macro_rules"]).into_iter().map(String::from));
        if call.has_imports && call.words.contains("as") {
            self.aliases.extend(call.words.iter().map(|word| word.to_string()));
        }
    }
}

/// `items` and those of the modules among them, at any depth.
pub fn all_items(items: &[Item]) -> Vec<&Item> {
    let mut all = Vec::new();
    for item in items {
        all.push(item);
        if let Item::Mod(module) = item {
            all.extend(all_items(items_of(module)));
        }
    }
    all
}

pub fn macros_among<'a>(items: &[&Item], tokens: &'a [Token<'a>]) -> Macros<'a> {
    let mut macros = Macros::new();
    for item in items {
        if let Item::Macro(syn::ItemMacro { ident: Some(ident), mac, .. }) = item {
            let rules = tokens.within(&mac.delimiter.span().join().byte_range());
            macros.entry(name(ident)).or_default().push(rules);
        }
    }
    // Every exported macro is called by such a second name.
    for Rename { target, alias } in items.iter().flat_map(|item| renames(item)) {
        if let Some(rules) = macros.get(&target).cloned() {
            macros.entry(alias).or_default().extend(rules);
        }
    }
    macros
}

/// `use target as alias`
struct Rename {
    target: String,
    alias: String,
}

fn renames(item: &Item) -> impl Iterator<Item = Rename> + '_ {
    let renaming = imports_of(item).into_iter().filter(|import| !import.keeps_name());
    renaming.filter_map(|import| Some(Rename { target: import.path.last()?.clone(), alias: import.binding? }))
}

/// The names that one module sees.
pub struct Scope<'a> {
    pub declarations: &'a Declarations,
    /// The words that, at the start of a path, lead to something of the libraries' own.
    local: HashSet<String>,
    /// The types and traits that it declares itself. An alias elsewhere may share such a name.
    own_types: HashSet<String>,
}

impl<'a> Scope<'a> {
    pub fn new(declarations: &'a Declarations, items: &[Item]) -> Self {
        let mut local = HashSet::from(["crate", "self", "super"].map(String::from));
        for item in items {
            if matches!(item, Item::Use(_)) {
                let own = imports_of(item).into_iter().filter(|import| !import.is_standard() && import.keeps_name());
                local.extend(own.filter_map(|import| import.binding));
            } else {
                local.extend(path_starts(item));
            }
        }
        let own_types = items.iter().filter(|item| is_nominal(item)).filter_map(ident_of).map(name).collect();
        Self { declarations, local, own_types }
    }

    /// The libraries' own types and traits in an impl's header. The impl is useless unless all are kept.
    pub fn gates(&self, header: &[Token], parameters: &[&str]) -> Vec<String> {
        // `<A as Trait>::Output` can be any type.
        if header.has("as") {
            return Vec::new();
        }
        let mut gates = Vec::new();
        let mut is_local_path = false;
        let is_inherent = !header.has("for");
        for (index, token) in header.iter().enumerate() {
            // Calling a method of `impl Next<Unit>` makes the compiler infer a `Unit` that nothing names.
            if is_inherent && token.text == "<" {
                break;
            }
            let before = header.before(index, 1);
            if token.text != "::" && before != "::" {
                let is_variable = before == "$" && token.text != "crate";
                is_local_path = !is_variable && !parameters.contains(&token.text) && self.local.contains(token.text);
            }
            let Declarations { nominal, aliases, .. } = self.declarations;
            let is_own = before != "::" && self.own_types.contains(token.text);
            if is_local_path && nominal.contains(token.text) && (is_own || !aliases.contains(token.text)) {
                gates.push(token.text.into());
            }
        }
        gates
    }
}

pub fn methods(declared: &syn::ItemTrait) -> impl Iterator<Item = &syn::TraitItemFn> {
    declared.items.iter().filter_map(|item| match item {
        TraitItem::Fn(method) => Some(method),
        _ => None,
    })
}

pub fn is_nominal(item: &Item) -> bool {
    matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_))
}
