//! Rewrites one crate's imports, visibilities and exported macros for its place as a module.

use super::prelude::{import_of, Module, Prelude};
use super::Member;
use crate::rust::syntax::comments::with_comments;
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::imports::{crate_alias, heads, path_starts, STANDARD_CRATES};
use crate::rust::syntax::tokens::Tokens;
use crate::rust::syntax::{find_attribute, line_before, name, span, Span};
use syn::visit::{self, Visit};
use syn::Item;

/// Returns the imports that the crate's root now needs.
pub fn rewrite(member: &Member, prelude: &Prelude, edits: &mut Edits) -> Vec<String> {
    let mut linker = Linker { member, prelude, scopes: Vec::new(), depth: 0, edits };
    linker.enter_module(&member.file.items, 0..member.source.text.len())
}

struct Linker<'a> {
    member: &'a Member<'a>,
    prelude: &'a Prelude<'a>,
    /// The names of the current module, then those of each block around the current place.
    scopes: Vec<Vec<String>>,
    /// How many modules are around the current place, the crate's own included.
    depth: usize,
    edits: &'a mut Edits,
}

impl Linker<'_> {
    /// Rewrites the items of a module that spans `at`, and returns the imports that it now needs.
    fn enter_module(&mut self, items: &[Item], at: Span) -> Vec<String> {
        let is_root = self.depth == 0;
        let outer = std::mem::replace(&mut self.scopes, vec![items.iter().flat_map(path_starts).collect()]);
        self.depth += 1;
        for item in items {
            self.visit_item(item);
        }
        self.depth -= 1;
        self.scopes = outer;
        self.prelude.imports_for(&Module::new(self.member, items, at, is_root))
    }

    /// Here the libraries' modules are in scope as they are.
    fn is_in_solution_root(&self) -> bool {
        self.member.is_solution() && self.depth == 1
    }

    /// Rewrites the first word of a path in a `use`.
    fn rewrite_head(&mut self, head: &syn::Ident, declaration: &syn::ItemUse) {
        let (word, at) = (name(head), span(head));
        let scope = self.scopes.iter().rposition(|names| names.contains(&word));
        let is_absolute = declaration.leading_colon.is_some();
        let may_name_a_crate = is_absolute || scope.is_none();
        if let (Some(module), true) = (self.prelude.externs.get(&word), may_name_a_crate) {
            // `paths` has rewritten an absolute path, and the root has the module itself.
            let is_in_scope = self.is_in_solution_root() && *module == word;
            if !is_absolute && !is_in_scope {
                self.edits.replace(at.clone(), format!("crate::{module}"));
            }
            self.keep_binding(&word, at.end, module);
            return;
        }
        if matches!(word.as_str(), "crate" | "self" | "super") || STANDARD_CRATES.contains(&word.as_str()) {
            return;
        }
        if is_absolute || self.is_in_solution_root() {
            return;
        }
        // Edition 2015 would look for these in the root.
        match (scope, word.as_str()) {
            (Some(0), _) => self.edits.insert(at.start, "self::"),
            (None, "Option") => self.edits.insert(at.start, "std::option::"),
            (None, "Result") => self.edits.insert(at.start, "std::result::"),
            _ => {}
        }
    }

    /// Mends `use word;` and `use word::{self};`, where `word` ends at `end` and meant what is now `module`.
    fn keep_binding(&mut self, word: &str, end: usize, module: &str) {
        let would_clash = self.is_in_solution_root() && self.scopes.len() == 1 && module == word;
        if !would_clash && module == word {
            return;
        }
        let rest = self.member.tokens.within(&(end..self.member.source.text.len()));
        let binding_end = match (rest.text(0), rest.text(1)) {
            ("::", "{") => {
                let leaves = rest.inside(1).split_at_commas();
                let Some(own) = leaves.iter().find(|leaf| leaf.len() == 1 && leaf.text(0) == "self") else { return };
                own.extent().end
            }
            ("::" | "as", _) => return,
            _ => end,
        };
        self.edits.insert(binding_end, format!(" as {}", if would_clash { "_" } else { word }));
    }
}

impl Visit<'_> for Linker<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let Some((braces, items)) = &module.content else { return };
        let at = braces.span.join().byte_range();
        let added = self.enter_module(items, at.clone());
        if added.is_empty() {
            return;
        }
        let text = &self.member.source.text;
        let place = match items.first() {
            Some(first) => with_comments(text, &self.member.tokens, span(first)).start,
            None => at.end - 1,
        };
        let margin = line_before(text, place);
        let gap = if margin.trim().is_empty() { format!("\n{margin}") } else { " ".into() };
        self.edits.insert(place, added.join(&gap) + &gap);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let mut names = Vec::new();
        for statement in &block.stmts {
            if let syn::Stmt::Item(item) = statement {
                names.extend(path_starts(item));
            }
        }
        self.scopes.push(names);
        visit::visit_block(self, block);
        self.scopes.pop();
    }

    fn visit_item_use(&mut self, declaration: &syn::ItemUse) {
        for head in heads(&declaration.tree) {
            self.rewrite_head(head, declaration);
        }
    }

    fn visit_item_extern_crate(&mut self, declaration: &syn::ItemExternCrate) {
        let text = &self.member.source.text;
        let alias = crate_alias(declaration);
        let known_as = if declaration.ident == "self" { alias.clone() } else { name(&declaration.ident) };
        match self.prelude.externs.get(&known_as) {
            Some(_) if self.is_in_solution_root() => self.edits.remove(text, span(declaration)),
            Some(module) => {
                let visibility = if matches!(declaration.vis, syn::Visibility::Public(_)) { "pub " } else { "" };
                self.edits.replace(span(declaration), format!("{visibility}{}", import_of(module, &alias)));
            }
            None if self.member.is_solution() => {}
            None => {
                // Only a root may have `#[macro_use]` here, and std already brings the standard macros.
                if let Some(attribute) = find_attribute(&declaration.attrs, "macro_use") {
                    self.edits.remove(text, span(attribute));
                }
            }
        }
    }

    fn visit_item_macro(&mut self, definition: &syn::ItemMacro) {
        let Some(ident) = &definition.ident else { return };
        let Some(export) = find_attribute(&definition.attrs, "macro_export") else { return };
        if !self.member.is_solution() {
            self.edits.replace(span(export), "#[macro_export]");
            self.edits.replace(span(ident), self.member.name_in_root(&name(ident)));
        }
    }
}
