//! The imports that a module needs once others have moved into it.

use super::tree::Tree;
use crate::rust::syntax::imports::{imports, wrapped, Import};
use crate::rust::syntax::name;
use itertools::Itertools;
use std::collections::BTreeMap;
use syn::Visibility;

/// Each name once, with its visibility.
#[derive(Default)]
pub struct Imports(BTreeMap<Name, String>);

/// `use parent::leaf`
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    /// Empty for a whole crate.
    parent: String,
    leaf: String,
}

impl Imports {
    /// Adds what `declaration` brings into the module `from`, unless that now stands beside it.
    pub fn add(&mut self, tree: &Tree, from: usize, declaration: &syn::ItemUse) {
        let visibility = moved_visibility(tree, from, &declaration.vis);
        for name in imports(&declaration.tree).iter().filter_map(|import| moved_name(tree, from, import)) {
            let known = self.0.entry(name).or_default();
            if known.is_empty() || matches!(declaration.vis, Visibility::Public(_)) {
                known.clone_from(&visibility);
            }
        }
    }

    /// A line for each parent and visibility, then a blank one.
    pub fn text(&self) -> String {
        let mut lines: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (Name { parent, leaf }, visibility) in &self.0 {
            lines.entry((visibility, parent)).or_default().push(leaf);
        }
        let mut text = String::new();
        for ((visibility, parent), leaves) in lines {
            let list = match leaves[..] {
                [only] => only.into(),
                _ => format!("{{{}}}", wrapped(&leaves.join(", "), "")),
            };
            let colons = if parent.is_empty() { "" } else { "::" };
            text += &format!("{visibility}use {parent}{colons}{list};\n");
        }
        text + "\n"
    }
}

/// `None` if it is no longer needed.
fn moved_name(tree: &Tree, from: usize, import: &Import) -> Option<Name> {
    let (target, parents) = import.path.split_last()?;
    let parent = match tree.prefix(from, parents) {
        Some(prefix) => [tree.route(from, prefix.module)].iter().chain(&parents[prefix.words..]).join("::"),
        None => parents.join("::"),
    };
    if !import.keeps_name() {
        return Some(Name { parent, leaf: format!("{target} as {}", import.binding.as_ref()?) });
    }
    (parent != "self").then(|| Name { parent, leaf: target.clone() })
}

fn moved_visibility(tree: &Tree, from: usize, visibility: &Visibility) -> String {
    match visibility {
        Visibility::Inherited => String::new(),
        Visibility::Public(_) => "pub ".into(),
        Visibility::Restricted(restricted) => {
            let scope = restricted.path.segments.iter().map(|segment| name(&segment.ident)).collect_vec();
            tree.visibility(from, &scope).unwrap_or("pub(crate) ".into())
        }
    }
}
