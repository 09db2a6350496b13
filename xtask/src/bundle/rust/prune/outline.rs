//! The libraries as units that can be dropped, each with what would keep it and what keeping it entails.

use super::facts::{mentions, Fact};
use super::item_macros;
use crate::bundle::rust::syntax::imports::{crate_alias, imports, path_starts, Import, STANDARD_CRATES};
use crate::bundle::rust::syntax::tokens::{Token, Tokens};
use crate::bundle::rust::syntax::{encloses, name, span, Span};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, TraitItem};

/// Any one of these sets of facts keeps a unit.
pub type Reasons = Vec<Vec<Fact>>;

#[derive(Default)]
pub struct Unit {
    pub at: Span,
    pub name: String,
    /// A finding of rustc is about this unit if it ends at one of these bytes.
    pub ends: Vec<usize>,
    /// The module that holds it, if it is an import.
    pub importer: Option<Span>,
    pub reasons: Reasons,
    pub entails: Vec<Fact>,
}

/// What the libraries declare, by name alone.
#[derive(Default)]
pub struct Declarations {
    pub names: HashSet<String>,
    /// Structs, enums, unions and traits: an impl is useless unless those in its header are kept.
    pub nominal: HashSet<String>,
    /// Each trait's methods.
    traits: HashMap<String, Vec<String>>,
    pub macros: HashMap<String, Vec<Span>>,
}

impl Visit<'_> for Declarations {
    fn visit_item(&mut self, item: &Item) {
        let Some(name) = ident_of(item).map(name) else { return };
        match item {
            Item::Mod(module) => return visit::visit_item_mod(self, module),
            Item::Macro(definition) => self.macros.entry(name.clone()).or_default().push(span(&definition.mac.tokens)),
            Item::Trait(declared) => self
                .traits
                .entry(name.clone())
                .or_default()
                .extend(methods(declared).map(|it| self::name(&it.sig.ident))),
            _ => {}
        }
        if matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_)) {
            self.nominal.insert(name.clone());
        }
        self.names.insert(name);
    }
}

fn methods(declared: &syn::ItemTrait) -> impl Iterator<Item = &syn::TraitItemFn> {
    declared.items.iter().filter_map(|item| if let TraitItem::Fn(method) = item { Some(method) } else { None })
}

fn ident_of(item: &Item) -> Option<&syn::Ident> {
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

pub fn outline(file: &syn::File, tokens: &[Token]) -> Vec<Unit> {
    let mut declarations = Declarations::default();
    declarations.visit_file(file);
    let root = Unit { reasons: vec![vec![]], ..Unit::default() };
    let mut outline = Outline { tokens, declarations: &declarations, units: vec![root] };
    outline.module(0, &file.items);
    outline.units
}

struct Outline<'a> {
    tokens: &'a [Token<'a>],
    declarations: &'a Declarations,
    units: Vec<Unit>,
}

impl Outline<'_> {
    /// Adds a unit inside `holder`. The text of `members` belongs to units of their own.
    fn add(
        &mut self,
        holder: usize,
        at: Span,
        ident: Option<&syn::Ident>,
        members: &[Span],
        reasons: Reasons,
    ) -> usize {
        let label = ident.map(span);
        let apart = members.iter().chain(&label);
        let mut entails = mentions(self.tokens.within(&at), |token| !apart.clone().any(|at| encloses(at, &token.at)));
        entails.push(Fact::Occupied(holder));
        let (name, ends) = (ident.map(name).unwrap_or_default(), label.iter().map(|at| at.end).collect());
        self.units.push(Unit { at, name, ends, importer: None, reasons, entails });
        self.units.len() - 1
    }

    fn entail(&mut self, unit: usize, fact: Fact) {
        self.units[unit].entails.push(fact);
    }

    fn module(&mut self, module: usize, items: &[Item]) {
        let local = local_names(items);
        for item in items {
            let (at, ident, place) = (span(item), ident_of(item), self.units.len());
            let word = ident.map(name).unwrap_or_default();
            match item {
                Item::Use(declaration) => imports(&declaration.tree).iter().for_each(|it| self.import(module, it)),
                Item::Impl(block) => self.implementation(module, block, &local),
                Item::Trait(declared) => self.declared_trait(module, declared),
                Item::Mod(inner) => {
                    // It keeps no holder by itself, and is dropped at the end if nothing is left in it.
                    let reasons = vec![vec![Fact::Occupied(place)], vec![Fact::Prefix(word)]];
                    self.units.push(Unit { at: at.clone(), reasons, ..Unit::default() });
                    let (reasons, entails) = (vec![vec![Fact::Occupied(place)]], vec![Fact::Occupied(module)]);
                    self.units.push(Unit { reasons, entails, ..Unit::default() });
                    self.module(place, inner.content.as_ref().map_or(&[], |(_, items)| items));
                }
                Item::ExternCrate(declaration) => {
                    let reasons = vec![vec![Fact::Unit(module), Fact::Prefix(crate_alias(declaration))]];
                    self.units.push(Unit { at, reasons, ..Unit::default() });
                }
                _ => {
                    let reasons = match item {
                        Item::Macro(call) if ident.is_none() => {
                            item_macros::reasons(call, self.tokens, self.declarations, &local)
                        }
                        Item::Macro(_) => vec![vec![Fact::Macro(word.clone())]],
                        _ if ident.is_none() || acts_unnamed(self.tokens.within(&at)) => vec![vec![]],
                        _ => vec![vec![Fact::Path(word.clone())]],
                    };
                    self.add(module, at, ident, &[], reasons);
                    self.entail(place, Fact::Kept(word));
                }
            }
        }
    }

    fn import(&mut self, module: usize, import: &Import) {
        let target = import.path.last().cloned().unwrap_or_default();
        let is_foreign = is_foreign(import);
        let is_declared = !is_foreign && self.declarations.names.contains(&target);
        let exists = (is_declared && import.binding.as_ref() == Some(&target)).then(|| Fact::Kept(target.clone()));
        let mut reasons: Reasons = match &import.binding {
            Some(binding) => [Fact::Path, Fact::Prefix, Fact::Macro]
                .map(|kind| [kind(binding.clone())].into_iter().chain(exists.clone()).collect())
                .into(),
            None => vec![vec![]],
        };
        let parents = &import.path[..import.path.len().saturating_sub(1)];
        let is_variant = !is_foreign && parents.last().is_some_and(|parent| self.declarations.nominal.contains(parent));
        // A trait is used without being named.
        if is_declared && self.declarations.traits.contains_key(&target) {
            reasons.push(vec![Fact::Kept(target.clone())]);
        } else if !is_declared && !is_variant && target.starts_with(char::is_uppercase) {
            reasons.push(vec![]);
        }
        reasons.iter_mut().for_each(|facts| facts.push(Fact::Unit(module)));
        // Under its own name the target needs no second mention, which could only keep it for the import's sake.
        let steps = if import.binding.as_ref() == Some(&target) { parents } else { &import.path };
        let entails = match is_foreign {
            true => vec![Fact::Prefix(import.path[0].clone())],
            false => steps
                .iter()
                .flat_map(|step| [Fact::Path, Fact::Prefix, Fact::Macro].map(|kind| kind(step.clone())))
                .collect(),
        };
        let (at, importer) = (span(import.leaf), Some(self.units[module].at.clone()));
        self.units.push(Unit { at, name: target, ends: import.ends.clone(), importer, reasons, entails });
    }

    fn declared_trait(&mut self, module: usize, declared: &syn::ItemTrait) {
        let word = name(&declared.ident);
        let members = declared.items.iter().filter_map(|item| match item {
            TraitItem::Fn(syn::TraitItemFn { sig: syn::Signature { ident, .. }, .. })
            | TraitItem::Const(syn::TraitItemConst { ident, .. }) => Some(Fact::Member(name(ident))),
            _ => None,
        });
        let reasons = members.chain([Fact::Path(word.clone())]).map(|fact| vec![fact]).collect();
        let whole = self.add(
            module,
            span(declared),
            Some(&declared.ident),
            &methods(declared).map(span).collect_vec(),
            reasons,
        );
        self.entail(whole, Fact::Kept(word.clone()));
        for method in methods(declared) {
            let member = name(&method.sig.ident);
            let reasons = vec![vec![Fact::Unit(whole), Fact::Member(member.clone())]];
            let unit = self.add(whole, span(method), Some(&method.sig.ident), &[], reasons);
            self.entail(unit, Fact::Kept(format!("{word}::{member}")));
        }
    }

    fn implementation(&mut self, module: usize, block: &syn::ItemImpl, local: &HashSet<String>) {
        let parameters = block.generics.type_params().map(|parameter| name(&parameter.ident)).collect_vec();
        let gates_in = |at: Span| {
            let named = gates(self.tokens.within(&at), self.declarations, local);
            named.into_iter().filter(|name| !parameters.contains(name)).collect_vec()
        };
        let trait_path = block.trait_.as_ref().map(|(_, path, _)| path);
        let header =
            [gates_in(span(&block.self_ty)), trait_path.map(|path| gates_in(span(path))).unwrap_or_default()].concat();
        let own_trait = trait_path
            .and_then(|path| path.segments.last())
            .map(|last| name(&last.ident))
            .filter(|it| header.contains(it));
        let header = header.into_iter().map(Fact::Kept).collect_vec();

        let place = self.units.len();
        let members = block.items.iter().filter_map(|item| {
            let ident = match item {
                ImplItem::Fn(method) => &method.sig.ident,
                ImplItem::Const(constant) if trait_path.is_none() => &constant.ident,
                _ => return None,
            };
            let wanted = match &own_trait {
                _ if trait_path.is_none() => Fact::Member(name(ident)),
                Some(own) if self.declarations.traits.get(own)?.contains(&name(ident)) => {
                    Fact::Kept(format!("{own}::{}", name(ident)))
                }
                // std may call any method of its own traits.
                _ => return None,
            };
            Some((span(item), ident, [&header[..], &[wanted]].concat()))
        });
        let members = members.collect_vec();
        let is_only_its_members = trait_path.is_none() && members.len() == block.items.len();
        let reasons = vec![if is_only_its_members { vec![Fact::Occupied(place)] } else { header }];
        self.add(module, span(block), None, &members.iter().map(|member| member.0.clone()).collect_vec(), reasons);
        for (at, ident, facts) in members {
            self.add(place, at, Some(ident), &[], vec![facts]);
        }
    }
}

/// Whether an item takes effect through the linker, with no mention of its name.
fn acts_unnamed(item: &[Token]) -> bool {
    let attributes = item.iter().positions(|token| token.text == "#").flat_map(|index| item.inside(index + 1));
    attributes.into_iter().any(|token| ["global_allocator", "no_mangle", "export_name", "used"].contains(&token.text))
}

fn is_foreign(import: &Import) -> bool {
    import.path.first().is_some_and(|first| STANDARD_CRATES.contains(&first.as_str()))
}

/// The words that, at the start of a path in this module, lead to something of the libraries' own.
fn local_names(items: &[Item]) -> HashSet<String> {
    let names = items.iter().flat_map(|item| match item {
        Item::Use(declaration) => (imports(&declaration.tree).into_iter())
            .filter(|import| !is_foreign(import) && import.binding.as_ref() == import.path.last())
            .filter_map(|import| import.binding)
            .collect(),
        _ => path_starts(item),
    });
    names.chain(["crate", "self", "super"].map(String::from)).collect()
}

/// The libraries' own types and traits in a part of an impl's header.
pub fn gates(header: &[Token], declarations: &Declarations, local: &HashSet<String>) -> Vec<String> {
    let mut is_local = false;
    let named = header.iter().enumerate().filter(|&(index, token)| {
        if token.text != "::" && header.before(index, 1) != "::" {
            is_local = local.contains(token.text) && (header.before(index, 1) != "$" || token.text == "crate");
        }
        is_local && declarations.nominal.contains(token.text)
    });
    named.map(|(_, token)| token.text.to_owned()).collect()
}
