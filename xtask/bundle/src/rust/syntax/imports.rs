//! `use` declarations as flat lists, and the other names that a module declares.

use super::items::ident_of;
use super::{name, span};
use itertools::Itertools;
use syn::{Item, UseTree};

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

/// One name, or one glob, that a `use` brings in.
pub struct Import<'a> {
    /// Without a final `self` or `*`.
    pub path: Vec<String>,
    /// `None` for a glob.
    pub binding: Option<String>,
    pub leaf: &'a UseTree,
    /// Where each step of the path ends in the text, and where the leaf does.
    pub ends: Vec<usize>,
}

impl Import<'_> {
    pub fn is_standard(&self) -> bool {
        self.path.first().is_some_and(|first| STANDARD_CRATES.contains(&first.as_str()))
    }

    /// Whether it binds one thing under that thing's own name.
    pub fn keeps_name(&self) -> bool {
        self.binding.is_some() && self.binding.as_ref() == self.path.last()
    }
}

pub fn imports(tree: &UseTree) -> Vec<Import<'_>> {
    imports_below(tree, Vec::new())
}

/// What `item` imports, if it is a `use`.
pub fn imports_of(item: &Item) -> Vec<Import<'_>> {
    match item {
        Item::Use(declaration) => imports(&declaration.tree),
        _ => Vec::new(),
    }
}

fn imports_below<'a>(tree: &'a UseTree, mut steps: Vec<&'a syn::Ident>) -> Vec<Import<'a>> {
    let binding = match tree {
        UseTree::Path(step) => {
            steps.push(&step.ident);
            return imports_below(&step.tree, steps);
        }
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|item| imports_below(item, steps.clone())).collect();
        }
        UseTree::Glob(_) => None,
        UseTree::Name(plain) => {
            if plain.ident != "self" {
                steps.push(&plain.ident);
            }
            steps.last().copied()
        }
        UseTree::Rename(renamed) => {
            if renamed.ident != "self" {
                steps.push(&renamed.ident);
            }
            Some(&renamed.rename)
        }
    };
    let ends = steps.iter().map(span).chain([span(tree)]).map(|at| at.end).collect();
    vec![Import { path: steps.into_iter().map(name).collect(), binding: binding.map(name), leaf: tree, ends }]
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
        UseTree::Group(group) => {
            let kept = group.items.iter().filter_map(|item| retain(item, keeps)).collect_vec();
            match kept.as_slice() {
                [] => None,
                // `self` needs its braces.
                [only] if !only.starts_with("self") => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
        leaf if !keeps(leaf) => None,
        UseTree::Name(plain) => Some(plain.ident.to_string()),
        UseTree::Rename(renamed) => Some(format!("{} as {}", renamed.ident, renamed.rename)),
        UseTree::Glob(_) => Some("*".into()),
    }
}

/// The name that an `extern crate` brings in.
pub fn crate_alias(declaration: &syn::ItemExternCrate) -> String {
    match &declaration.rename {
        Some((_, alias)) => name(alias),
        None => name(&declaration.ident),
    }
}

/// The names that `item` declares and that can start a path.
pub fn path_starts(item: &Item) -> Vec<String> {
    match item {
        Item::Mod(_) | Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_) | Item::Type(_) => {
            ident_of(item).map(name).into_iter().collect()
        }
        Item::Use(declaration) => {
            // `use name;` and `use name::name;` leave `name` meaning the crate.
            let is_new = |import: &Import| import.binding.as_ref() != import.path.first();
            imports(&declaration.tree).into_iter().filter(is_new).filter_map(|import| import.binding).collect()
        }
        _ => Vec::new(),
    }
}
