//! The libraries as a list of units, each before those that it holds.

use super::declarations::{all_items, is_nominal, macros_among, methods, Declarations, Scope};
use super::facts::{item_mention, Fact, Need};
use super::item_macros;
use super::macro_calls::{has_linker_attribute, impl_item, Header, Macros, Reading};
use super::unit::{Role, Unit, ROOT};
use crate::rust::syntax::imports::{crate_alias, imports, Import};
use crate::rust::syntax::items::{ident_of, items_of};
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use crate::rust::syntax::{encloses, name, parse, span, Span};
use anyhow::Result;
use itertools::Itertools;
use syn::{ImplItem, Item, TraitItem};

pub struct Outline<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub units: Vec<Unit>,
    /// Their leaves are among the units.
    pub uses: Vec<syn::ItemUse>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        let file = parse(text)?;
        let tokens = lex(text);
        let items = all_items(&file.items);
        let macros = macros_among(&items, &tokens);
        let declarations = Declarations::of(&items, &tokens, &macros);
        let root = Unit::new(Role::Module, 0..text.len(), ROOT, Need::Always);
        let mut builder = Builder { tokens: &tokens, macros, units: vec![root], uses: Vec::new() };
        builder.add_items(ROOT, &file.items, &declarations);
        let Builder { units, uses, .. } = builder;
        Ok(Self { text, tokens, units, uses })
    }

    /// The place of the innermost module that holds more than just `at`.
    pub fn module_around(&self, at: &Span) -> usize {
        let holds = |unit: &Unit| unit.role == Role::Module && encloses(&unit.at, at) && unit.at != *at;
        self.units.iter().rposition(holds).unwrap_or(ROOT)
    }

    /// A name for the unit at `place` that is the same in a later draft: its header, and those around it.
    pub fn label(&self, place: usize) -> String {
        if place == ROOT {
            return String::new();
        }
        let unit = &self.units[place];
        let texts = self.tokens.within(&unit.at).iter().map(|token| token.text);
        format!("{} in {}", texts.take_while(|&text| text != "{").join(" "), self.label(unit.holder))
    }
}

struct Builder<'a> {
    tokens: &'a [Token<'a>],
    macros: Macros<'a>,
    units: Vec<Unit>,
    uses: Vec<syn::ItemUse>,
}

impl Builder<'_> {
    fn add_items(&mut self, module: usize, items: &[Item], declarations: &Declarations) {
        let scope = Scope::new(declarations, items);
        for item in items {
            match item {
                Item::Use(declaration) => {
                    for import in imports(&declaration.tree) {
                        self.units.push(import_unit(module, import, declarations));
                    }
                    self.uses.push(declaration.clone());
                }
                Item::ExternCrate(declaration) => {
                    let need = Need::all([Fact::Unit(module), Fact::Prefix(crate_alias(declaration))]);
                    self.units.push(Unit::new(Role::ExternCrate, span(item), module, need));
                }
                Item::Mod(inner) => {
                    let place = self.units.len();
                    let need = Need::any([Fact::Occupied(place), Fact::Prefix(name(&inner.ident))]);
                    self.units.push(Unit::new(Role::Module, span(item), module, need).named(&inner.ident));
                    self.add_items(place, items_of(inner), declarations);
                }
                Item::Impl(block) => self.add_impl(module, block, &scope),
                Item::Trait(declared) => self.add_trait(module, declared),
                Item::Macro(call) if call.ident.is_none() => {
                    let call = Reading::of(&call.mac, self.tokens, &self.macros);
                    let mut unit = Unit::new(Role::Code, span(item), module, item_macros::need(&call, &scope));
                    if !call.is_opaque {
                        unit.impls = call.impls.iter().map(Header::names).collect();
                        unit.rules.clone_from(&call.places);
                    }
                    self.units.push(unit.entailing(item_macros::entails(&call)));
                }
                _ => self.add_whole_item(module, item),
            }
        }
    }

    fn add_whole_item(&mut self, module: usize, item: &Item) {
        let at = span(item);
        let is_macro = matches!(item, Item::Macro(_));
        let is_reached_by_name = is_macro || !acts_unnamed(self.tokens.within(&at));
        let (Some(ident), true) = (ident_of(item), is_reached_by_name) else {
            self.units.push(Unit::new(Role::Code, at, module, Need::Always).entailing(existence(item)));
            return;
        };
        let mention = if is_macro { Fact::Macro(name(ident)) } else { Fact::Path(name(ident)) };
        self.units.push(Unit::new(Role::Code, at, module, Need::When(mention)).named(ident).entailing(existence(item)));
    }

    fn add_trait(&mut self, module: usize, declared: &syn::ItemTrait) {
        let place = self.units.len();
        let word = name(&declared.ident);
        let used_members = declared.items.iter().filter_map(|item| match item {
            TraitItem::Fn(method) => Some(Fact::Member(name(&method.sig.ident))),
            TraitItem::Const(constant) => Some(Fact::Member(name(&constant.ident))),
            _ => None,
        });
        let need = Need::any(used_members).or(Fact::Path(word.clone()));
        let whole = Unit::new(Role::Code, span(declared), module, need).named(&declared.ident);
        self.units.push(whole.entailing([Fact::Kept(word.clone()), Fact::Type(word.clone())]));
        for method in methods(declared) {
            let member = name(&method.sig.ident);
            let need = Need::all([Fact::Unit(place), Fact::Member(member.clone())]);
            let unit = Unit::new(Role::Code, span(method), place, need).named(&method.sig.ident);
            self.add_member(unit.entailing([Fact::Kept(format!("{word}::{member}"))]));
        }
    }

    fn add_impl(&mut self, module: usize, block: &syn::ItemImpl, scope: &Scope) {
        let place = self.units.len();
        let written = self.tokens.within(&(span(&block.impl_token).start..span(&block.self_ty).end));
        let start = Header::of(&written[1..]);
        let gates = scope.gates(start.subject, &start.parameters);
        let header = Need::all(gates.iter().cloned().map(Fact::Type));
        let trait_name =
            block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last()).map(|last| name(&last.ident));

        let mut members = Vec::new();
        for item in &block.items {
            let (ident, wanted) = match (item, &trait_name) {
                (ImplItem::Fn(syn::ImplItemFn { sig: syn::Signature { ident, .. }, .. }), None)
                | (ImplItem::Const(syn::ImplItemConst { ident, .. }), None) => (ident, Fact::Member(name(ident))),
                (ImplItem::Fn(method), Some(own))
                    if gates.contains(own) && scope.declarations.has_method(own, &method.sig.ident) =>
                {
                    (&method.sig.ident, Fact::Kept(format!("{own}::{}", name(&method.sig.ident))))
                }
                // std may call any method of its own traits.
                _ => continue,
            };
            members.push(Unit::new(Role::Code, span(item), place, header.clone().and(wanted)).named(ident));
        }
        let is_only_its_members = trait_name.is_none() && members.len() == block.items.len();
        let need = if is_only_its_members { Need::When(Fact::Occupied(place)) } else { header };
        let impls = trait_name.map(|_| start.names()).into_iter().collect();
        self.units.push(Unit { impls, ..Unit::new(Role::Code, span(block), module, need) });
        for member in members {
            self.add_member(member);
        }
    }

    fn add_member(&mut self, member: Unit) {
        self.units[member.holder].apart.push(member.at.clone());
        self.units.push(member);
    }
}

/// The facts that say that `item` is there.
fn existence(item: &Item) -> Vec<Fact> {
    match ident_of(item).map(name) {
        Some(word) if is_nominal(item) => vec![Fact::Kept(word.clone()), Fact::Type(word)],
        Some(word) => vec![Fact::Kept(word)],
        None => Vec::new(),
    }
}

fn import_unit(module: usize, import: Import, declarations: &Declarations) -> Unit {
    let need = import_need(&import, declarations).and(Fact::Unit(module));
    let entails = match import.path.as_slice() {
        [standard, ..] if import.is_standard() => vec![Fact::Prefix(standard.clone())],
        // Under its own name the target needs no second mention, which could only keep it for the import's sake.
        [parents @ .., _] if import.keeps_name() => parents.iter().flat_map(|step| item_mention(step)).collect(),
        steps => steps.iter().flat_map(|step| item_mention(step)).collect(),
    };
    let name = import.path.last().cloned().unwrap_or_default();
    Unit { name, ends: import.ends, entails, ..Unit::new(Role::Import, span(import.leaf), module, need) }
}

fn import_need(import: &Import, declarations: &Declarations) -> Need {
    let (Some(binding), [parents @ .., target]) = (&import.binding, import.path.as_slice()) else {
        return Need::Always;
    };
    let named = Need::any(item_mention(binding));
    if import.is_standard() || !declarations.names.contains(target) {
        let is_variant =
            !import.is_standard() && parents.last().is_some_and(|parent| declarations.nominal.contains(parent));
        let may_be_a_trait = !is_variant && target.starts_with(char::is_uppercase);
        return if may_be_a_trait { Need::Always } else { named };
    }
    let exists = Fact::Kept(target.clone());
    // A trait is used without being named.
    match (declarations.traits.contains_key(target), import.keeps_name()) {
        (true, true) => Need::When(exists),
        (true, false) => named.or(exists),
        (false, true) => named.and(exists),
        (false, false) => named,
    }
}

/// Whether an item has an effect without being named: through the linker, or by an impl for a type outside it.
fn acts_unnamed(item: &[Token]) -> bool {
    let inner_types =
        item.iter().tuple_windows().filter(|(keyword, _)| matches!(keyword.text, "struct" | "enum" | "trait"));
    let inner_types = inner_types.map(|(_, name)| name.text).collect_vec();
    let is_outward = |header: Header| !header.subject.words().any(|word| inner_types.contains(&word));
    (0..item.len()).any(|index| match item.text(index) {
        "#" => has_linker_attribute(item.inside(index + 1)),
        "impl" if matches!(item.before(index, 1), "{" | "}" | ";" | "]" | "unsafe") => {
            impl_item(item, index).is_some_and(|(header, _)| is_outward(header))
        }
        _ => false,
    })
}
