//! What a crate holds, at any depth.

use crate::bundle::rust::syntax::imports::path_starts;
use crate::bundle::rust::syntax::{name, span, Span};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::Item;

#[derive(Default)]
pub struct Survey {
    /// The names that can start a path, other than those of crates.
    pub declared: BTreeSet<String>,
    /// Every `macro_rules!`.
    pub macros: Vec<Span>,
    pub exported: Vec<(String, Span)>,
}

impl Survey {
    pub fn of(file: &syn::File) -> Self {
        let mut survey = Self::default();
        survey.visit_file(file);
        survey
    }
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        self.declared.extend(path_starts(item));
        if let Item::Macro(definition @ syn::ItemMacro { ident: Some(ident), .. }) = item {
            self.macros.push(span(item));
            self.exported.extend(export_attribute(definition).map(|_| (name(ident), span(item))));
        }
        visit::visit_item(self, item);
    }
}

pub fn export_attribute(definition: &syn::ItemMacro) -> Option<&syn::Attribute> {
    definition.attrs.iter().find(|attribute| attribute.path().is_ident("macro_export"))
}
