//! What a crate holds, at any depth.

use crate::rust::syntax::imports::{imports_of, path_starts};
use crate::rust::syntax::{encloses, find_attribute, name, span, Span};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::Item;

#[derive(Default)]
pub struct Survey {
    /// The names that can start a path, other than those of crates.
    pub declared: BTreeSet<String>,
    pub macros: Vec<MacroRules>,
    /// The names that it imports from other than the standard crates.
    imported: BTreeSet<String>,
}

pub struct MacroRules {
    name: String,
    pub at: Span,
    pub is_exported: bool,
}

impl Survey {
    pub fn of(file: &syn::File) -> Self {
        let mut survey = Self::default();
        survey.visit_file(file);
        survey
    }

    pub fn exported_macros(&self) -> impl Iterator<Item = &str> {
        self.macros.iter().filter(|rules| rules.is_exported).map(|rules| rules.name.as_str())
    }

    pub fn has_macro(&self, name: &str) -> bool {
        self.macros.iter().any(|rules| rules.name == name)
    }

    /// Whether a call by this name may mean a macro that the crate keeps to itself, or imports by name.
    pub fn has_own_macro(&self, name: &str) -> bool {
        self.imported.contains(name) || self.macros.iter().any(|rules| rules.name == name && !rules.is_exported)
    }

    pub fn macro_around(&self, at: &Span) -> Option<&MacroRules> {
        self.macros.iter().find(|rules| encloses(&rules.at, at))
    }
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        self.declared.extend(path_starts(item));
        let imports = imports_of(item).into_iter().filter(|import| !import.is_standard());
        self.imported.extend(imports.filter_map(|import| import.binding));
        if let Item::Macro(syn::ItemMacro { ident: Some(ident), attrs, .. }) = item {
            let is_exported = find_attribute(attrs, "macro_export").is_some();
            self.macros.push(MacroRules { name: name(ident), at: span(item), is_exported });
        }
        visit::visit_item(self, item);
    }
}
