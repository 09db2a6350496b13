//! What the libraries declare, by name alone.

use crate::bundle::rust::syntax::imports::{imports_of, path_starts};
use crate::bundle::rust::syntax::tokens::{Token, Tokens};
use crate::bundle::rust::syntax::{name, Span};
use std::collections::{HashMap, HashSet};
use syn::{Item, TraitItem};

#[derive(Default)]
pub struct Declarations {
    pub names: HashSet<String>,
    /// Structs, enums, unions and traits.
    pub nominal: HashSet<String>,
    /// Each trait's methods.
    pub traits: HashMap<String, Vec<String>>,
    /// The rules of the macros of each name.
    pub macros: HashMap<String, Vec<Span>>,
}

impl Declarations {
    pub fn of(items: &[Item]) -> Self {
        let mut declarations = Self::default();
        declarations.add(items);
        declarations
    }

    pub fn has_method(&self, trait_name: &str, method: &syn::Ident) -> bool {
        self.traits.get(trait_name).is_some_and(|methods| methods.contains(&name(method)))
    }

    fn add(&mut self, items: &[Item]) {
        for item in items {
            let Some(word) = ident_of(item).map(name) else { continue };
            match item {
                Item::Mod(module) => {
                    self.add(items_of(module));
                    continue;
                }
                Item::Macro(definition) => {
                    let rules = definition.mac.delimiter.span().join().byte_range();
                    self.macros.entry(word.clone()).or_default().push(rules);
                }
                Item::Trait(declared) => {
                    let names = methods(declared).map(|method| name(&method.sig.ident));
                    self.traits.entry(word.clone()).or_default().extend(names);
                }
                _ => {}
            }
            if is_nominal(item) {
                self.nominal.insert(word.clone());
            }
            self.names.insert(word);
        }
    }
}

/// The names that one module sees.
pub struct Scope<'a> {
    pub declarations: &'a Declarations,
    /// The words that, at the start of a path, lead to something of the libraries' own.
    local: HashSet<String>,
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
        Self { declarations, local }
    }

    /// The libraries' own types and traits in a part of an impl's header. The impl is useless unless all are kept.
    pub fn gates(&self, header: &[Token]) -> Vec<String> {
        let mut gates = Vec::new();
        let mut is_local_path = false;
        for (index, token) in header.iter().enumerate() {
            let before = header.before(index, 1);
            if token.text != "::" && before != "::" {
                let is_variable = before == "$" && token.text != "crate";
                is_local_path = !is_variable && self.local.contains(token.text);
            }
            if is_local_path && self.declarations.nominal.contains(token.text) {
                gates.push(token.text.into());
            }
        }
        gates
    }
}

pub fn items_of(module: &syn::ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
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

/// The name that `item` defines.
pub fn ident_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(syn::ItemConst { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
        | Item::Macro(syn::ItemMacro { ident: Some(ident), .. })
        | Item::Mod(syn::ItemMod { ident, .. })
        | Item::Static(syn::ItemStatic { ident, .. })
        | Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Trait(syn::ItemTrait { ident, .. })
        | Item::Type(syn::ItemType { ident, .. })
        | Item::Union(syn::ItemUnion { ident, .. }) => Some(ident).filter(|ident| *ident != "_"),
        _ => None,
    }
}
