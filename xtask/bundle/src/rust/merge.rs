//! A library's modules as one, each under a heading. That saves their imports of one another and their indentation.
//!
//! Nothing is renamed, so two items of one name make a result that does not compile. The caller must try it.

use super::syntax::edits::Edits;
use super::syntax::imports::{imports, Import};
use super::syntax::items::items_of;
use super::syntax::layout::reindent;
use super::syntax::tokens::{lex, words, Token, Tokens};
use super::syntax::{name, parse, span};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Item, ItemMod, Visibility};

struct Module<'a> {
    /// From the library's root, which has none.
    path: Vec<String>,
    item: &'a ItemMod,
}

/// The imports that are still needed, by their visibility and the path before their last name.
type Imports = BTreeMap<(&'static str, String), BTreeSet<String>>;

/// `library` is one `mod` item, and `outside` the rest of the file. `None` if it has no modules, or they must stay.
pub fn merge(library: &str, outside: &str) -> Option<String> {
    let file = parse(library).ok()?;
    let [Item::Mod(root)] = &file.items[..] else { return None };
    let modules = modules_in(Module { path: Vec::new(), item: root });
    if modules.len() == 1 || modules[1..].iter().any(|module| !module.item.attrs.is_empty()) {
        return None;
    }
    let root_name = name(&root.ident);
    let mut names: BTreeSet<&str> = modules.iter().flat_map(|module| module.path.last()).map(String::as_str).collect();
    let needed = needed_imports(&modules, &root_name, &names)?;
    // A module `io` cannot be what `io::` means beside `use std::io`.
    names.retain(|&module| !needed.values().any(|leaves| leaves.contains(module)));

    let tokens = lex(library);
    // An exported macro is expanded outside.
    let macros = tokens.iter().positions(|token| token.text == "macro_export");
    let rules = macros.flat_map(|index| tokens.inside(index + 5).words());
    let known_outside: BTreeSet<&str> = words(outside).chain(rules).collect();
    let mut lines = Vec::new();
    for ((visibility, parent), leaves) in &needed {
        let list = if leaves.len() == 1 { leaves.iter().join("") } else { format!("{{{}}}", leaves.iter().join(", ")) };
        lines.push(format!("{visibility}use {parent}{list};"));
    }
    let public = modules.iter().filter(|module| matches!(module.item.vis, Visibility::Public(_)));
    let named =
        public.flat_map(|module| module.path.last()).unique().filter(|name| outside.contains(&format!("{name}::")));
    lines.extend(named.map(|module| format!("pub mod {module} {{ pub use super::*; }}")));
    for Module { path, item, .. } in &modules {
        let inside = item.content.as_ref()?.0.span.join().byte_range();
        let inside = inside.start + 1..inside.end - 1;
        let mut edits = path_edits(tokens.within(&inside), &root_name, &names);
        hide(tokens.within(&inside), &known_outside, &mut edits);
        for part in items_of(item).iter().filter(|part| matches!(part, Item::Mod(_) | Item::Use(_))) {
            edits.remove(library, span(part));
        }
        let own = edits.apply_within(library, &inside);
        let own = reindent(own.trim(), |margin| margin.replacen('\t', "", path.len()));
        if path.is_empty() {
            // It may start with `#![…]`.
            lines.insert(0, own);
        } else if !lex(&own).is_empty() {
            lines.push(format!("\n// == {} ==\n{own}", path.join("::")));
        }
    }
    let body = lines.join("\n");
    let inside = root.content.as_ref()?.0.span.join().byte_range();
    Some(format!("{}\n{}\n{}", &library[..=inside.start], body.trim(), &library[inside.end - 1..]))
}

/// `module`, and then those that it holds at any depth.
fn modules_in(module: Module) -> Vec<Module> {
    let mut inner = Vec::new();
    for item in items_of(module.item) {
        if let Item::Mod(item) = item {
            let path = [&module.path[..], &[name(&item.ident)]].concat();
            inner.extend(modules_in(Module { path, item }));
        }
    }
    [module].into_iter().chain(inner).collect()
}

/// `None` if one of them is conditional, or is a glob whose names another module's could hide.
fn needed_imports(modules: &[Module], root: &str, names: &BTreeSet<&str>) -> Option<Imports> {
    let mut visibilities = BTreeMap::new();
    for item in modules.iter().flat_map(|module| items_of(module.item)) {
        let Item::Use(declaration) = item else { continue };
        declaration.attrs.is_empty().then_some(())?;
        for Import { mut path, binding, .. } in imports(&declaration.tree) {
            let prefix = prefix_length(&path.iter().map(String::as_str).collect_vec(), root, names);
            let is_own = matches!(&path[..], [first, ..] if first == "self" || first == "super") || prefix > 1;
            if is_own {
                path.splice(..prefix, ["self".into()]);
                let is_in_scope = path.len() == 2 && binding.as_ref().is_some_and(|new| *new == path[1] || new == "_");
                if path.len() == 1 || is_in_scope {
                    continue;
                }
            }
            let (binding, last) = (binding?, path.pop()?);
            let leaf = if binding == last { last } else { format!("{last} as {binding}") };
            let parent: String = path.iter().map(|step| format!("{step}::")).collect();
            let visibility = if matches!(declaration.vis, Visibility::Public(_)) { "pub " } else { "" };
            let widest = visibilities.entry((parent, leaf)).or_insert("");
            *widest = visibility.max(widest);
        }
    }
    let keyed = visibilities.into_iter().map(|((parent, leaf), visibility)| ((visibility, parent), leaf));
    Some(keyed.into_grouping_map().collect().into_iter().collect())
}

/// How many steps at the start of `path` only lead from one of the library's modules to another.
fn prefix_length(path: &[&str], root: &str, names: &BTreeSet<&str>) -> usize {
    let start = if path.starts_with(&["crate", root]) { 2 } else { 0 };
    let is_module = |step: &&&str| matches!(**step, "self" | "super") || names.contains(**step);
    start + path[start..].iter().take_while(is_module).count()
}

/// Makes private what only the library uses, which all of it can now see. A glob import then brings less.
fn hide(tokens: &[Token], known_outside: &BTreeSet<&str>, edits: &mut Edits) {
    for index in tokens.iter().positions(|token| token.text == "pub") {
        let (next, is_own) = match [1, 2, 3].map(|ahead| tokens.text(index + ahead)) {
            ["(", "self" | "super" | "in", _] => (tokens.skip(index + 1), true),
            ["const", "fn", name] | ["fn" | "const", name, _] => (index + 1, !known_outside.contains(name)),
            _ => continue,
        };
        if let (true, Some(next)) = (is_own, tokens.get(next)) {
            edits.replace(tokens[index].at.start..next.at.start, "");
        }
    }
}

/// Takes the modules out of each path.
fn path_edits(tokens: &[Token], root: &str, names: &BTreeSet<&str>) -> Edits {
    let mut edits = Edits::default();
    for (index, token) in tokens.iter().enumerate() {
        if matches!(tokens.before(index, 1), "::" | ".") {
            continue;
        }
        let steps = tokens[index..].chunks(2).take_while(|step| step.text(1) == "::").map(|step| step.text(0));
        let kept = if token.text == "crate" { 2 } else { 0 };
        let length = prefix_length(&steps.collect_vec(), root, names);
        if length > kept {
            let with = if kept == 0 { "self::" } else { "" };
            edits.replace(tokens[index + 2 * kept..index + 2 * length].extent(), with);
        }
    }
    edits
}
