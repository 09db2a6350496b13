//! What a crate holds, at any depth.

use crate::rust::syntax::imports::path_starts;
use crate::rust::syntax::{encloses, find_attribute, name, span, Span};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::Item;

#[derive(Default)]
pub struct Survey {
    /// The names that can start a path, other than those of crates.
    pub declared: BTreeSet<String>,
    pub macros: Vec<MacroRules>,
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

    pub fn macro_around(&self, at: &Span) -> Option<&MacroRules> {
        self.macros.iter().find(|rules| encloses(&rules.at, at))
    }
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        self.declared.extend(path_starts(item));
        if let Item::Macro(syn::ItemMacro { ident: Some(ident), attrs, .. }) = item {
            let is_exported = find_attribute(attrs, "macro_export").is_some();
            self.macros.push(MacroRules { name: name(ident), at: span(item), is_exported });
        }
        visit::visit_item(self, item);
    }
}
