//! `use` declarations as flat lists, and the other names that a module declares.

use super::source::{name, span};
use itertools::Itertools;
use syn::{Item, UseTree};

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

/// One name, or one glob, that a `use` brings in.
#[derive(Clone)]
pub struct Import<'a> {
    /// Without a final `self` or `*`.
    pub path: Vec<String>,
    /// `None` for a glob.
    pub binding: Option<String>,
    pub leaf: &'a UseTree,
    /// Where each step of the path ends in the text, and where the leaf does.
    pub ends: Vec<usize>,
}

pub fn imports(tree: &UseTree) -> Vec<Import<'_>> {
    fn below<'a>(tree: &'a UseTree, mut steps: Vec<&'a syn::Ident>) -> Vec<Import<'a>> {
        let (last, alias) = match tree {
            UseTree::Path(step) => return below(&step.tree, [steps, vec![&step.ident]].concat()),
            UseTree::Group(group) => return group.items.iter().flat_map(|item| below(item, steps.clone())).collect(),
            UseTree::Glob(_) => (None, None),
            UseTree::Name(plain) => (Some(&plain.ident), None),
            UseTree::Rename(renamed) => (Some(&renamed.ident), Some(&renamed.rename)),
        };
        steps.extend(last.filter(|last| *last != "self"));
        let binding = alias.or(last.and(steps.last().copied())).map(name);
        let ends = steps.iter().map(span).chain([span(tree)]).map(|at| at.end).collect();
        vec![Import { path: steps.into_iter().map(name).collect(), binding, leaf: tree, ends }]
    }
    below(tree, Vec::new())
}

/// The identifiers that start the paths of a `use`.
pub fn heads(tree: &UseTree) -> Vec<&syn::Ident> {
    match tree {
        UseTree::Path(syn::UsePath { ident, .. })
        | UseTree::Name(syn::UseName { ident })
        | UseTree::Rename(syn::UseRename { ident, .. }) => vec![ident],
        UseTree::Group(group) => group.items.iter().flat_map(heads).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}

/// `tree` with only the leaves that `keeps` accepts, or `None` if that is none.
pub fn retain(tree: &UseTree, keeps: &impl Fn(&UseTree) -> bool) -> Option<String> {
    match tree {
        UseTree::Path(step) => Some(format!("{}::{}", step.ident, retain(&step.tree, keeps)?)),
        UseTree::Group(group) => match &group.items.iter().filter_map(|item| retain(item, keeps)).collect_vec()[..] {
            [] => None,
            [only] if !only.starts_with("self") => Some(only.clone()),
            several => Some(format!("{{{}}}", several.join(", "))),
        },
        leaf if !keeps(leaf) => None,
        UseTree::Name(plain) => Some(plain.ident.to_string()),
        UseTree::Rename(renamed) => Some(format!("{} as {}", renamed.ident, renamed.rename)),
        UseTree::Glob(_) => Some("*".into()),
    }
}

/// The name that an `extern crate` brings in.
pub fn crate_alias(declaration: &syn::ItemExternCrate) -> String {
    name(declaration.rename.as_ref().map_or(&declaration.ident, |(_, alias)| alias))
}

/// The names that `item` declares and that can start a path.
pub fn path_starts(item: &Item) -> Vec<String> {
    match item {
        Item::Mod(syn::ItemMod { ident, .. })
        | Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Union(syn::ItemUnion { ident, .. })
        | Item::Trait(syn::ItemTrait { ident, .. })
        | Item::Type(syn::ItemType { ident, .. }) => vec![name(ident)],
        // `use name;` and `use name::name;` leave `name` meaning the crate.
        Item::Use(declaration) => (imports(&declaration.tree).into_iter())
            .filter_map(|import| import.binding.filter(|binding| Some(binding) != import.path.first()))
            .collect(),
        _ => Vec::new(),
    }
}
