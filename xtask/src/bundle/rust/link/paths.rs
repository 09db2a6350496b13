//! Rewrites one crate's paths, visibilities and exported macros for its place as a module.

use super::prelude::{import_of, Prelude};
use super::survey::export_attribute;
use super::Member;
use crate::bundle::rust::syntax::edits::Edits;
use crate::bundle::rust::syntax::imports::{crate_alias, heads, path_starts, STANDARD_CRATES};
use crate::bundle::rust::syntax::tokens::{Kind, Token, Tokens};
use crate::bundle::rust::syntax::{encloses, name, span, Span};
use cargo_metadata::Edition;
use itertools::Itertools;
use syn::visit::{self, Visit};
use syn::Item;

/// The new text, and the imports that its root needs.
pub(super) fn rewrite(member: &Member, prelude: &Prelude, file: &syn::File) -> (String, Vec<String>) {
    let mut linker = Linker { member, prelude, scopes: Vec::new(), depth: 0, edits: Edits::default() };
    linker.rewrite_tokens();
    let added = linker.enter_module(&file.items, 0..member.source.text.len());
    (linker.edits.apply(&member.source.text), added)
}

struct Linker<'a> {
    member: &'a Member<'a>,
    prelude: &'a Prelude,
    /// The names of the current module, then those of each block around the current place.
    scopes: Vec<Vec<String>>,
    /// How many modules are around the current place, the crate's own included.
    depth: usize,
    edits: Edits,
}

impl Linker<'_> {
    /// The changes that must reach into macros, and so cannot wait for a syntax tree.
    fn rewrite_tokens(&mut self) {
        let (tokens, module) = (self.member.tokens, self.member.module);
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Word) {
            let (before, after) = (tokens.before(index, 1), tokens.text(index + 1));
            let is_exported = self.member.survey.exported.iter().any(|(_, at)| encloses(at, &token.at));
            if let Some(target) =
                self.prelude.externs.get(token.text).filter(|_| before == "::" && starts_path(tokens, index - 1))
            {
                self.edits.replace(tokens[index - 1..=index].extent(), format!("crate::{target}"));
            } else if self.member.is_solution() {
                continue;
            } else if is_exported && tokens.macro_call(index).is_some() && before != "::" {
                let owner = self.prelude.macros.get(token.text).map(|owner| format!("$crate::{owner}::"));
                self.edits.insert(token.at.start, owner.unwrap_or_default());
            } else if token.text != "crate" || before == "extern" || (is_exported && before != "$") {
                continue;
            } else if (tokens.before(index, 2), before, after) != ("pub", "(", ")") {
                self.edits.insert(token.at.end, format!("::{module}"));
            } else if self.member.survey.macros.iter().any(|at| encloses(at, &token.at)) {
                self.edits.replace(token.at.clone(), format!("in crate::{module}"));
            }
        }
    }

    /// Rewrites the items of a module that spans `at`, and returns the imports that it now needs.
    fn enter_module(&mut self, items: &[Item], at: Span) -> Vec<String> {
        let outer = std::mem::replace(&mut self.scopes, vec![items.iter().flat_map(path_starts).collect()]);
        self.depth += 1;
        items.iter().for_each(|item| self.visit_item(item));
        self.depth -= 1;
        self.scopes = outer;
        self.prelude.imports_for(self.member, items, at, self.depth == 0)
    }
}

/// Whether the `::` at `index` has no path before it.
fn starts_path(tokens: &[Token], index: usize) -> bool {
    let Some(before) = index.checked_sub(1).map(|index| &tokens[index]) else { return true };
    let is_keyword = syn::parse_str::<syn::Ident>(before.text).is_err() || before.text == "dyn";
    match before.kind {
        Kind::Word => is_keyword && !matches!(before.text, "crate" | "self" | "super" | "Self"),
        _ => before.text != ">" || before.at.end < tokens[index].at.start,
    }
}

impl Visit<'_> for Linker<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.visit_visibility(&module.vis);
        let Some((braces, items)) = &module.content else { return };
        let at = braces.span.join().byte_range();
        let added = self.enter_module(items, at.clone());
        let place = items.first().map_or(at.end - 1, |first| span(first).start);
        let line = self.member.source.text[..place].rsplit('\n').next().unwrap_or_default();
        let gap = if line.trim().is_empty() { format!("\n{line}") } else { " ".into() };
        self.edits.insert(place, added.iter().map(|import| format!("{import}{gap}")).join(""));
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let items = block.stmts.iter().filter_map(|it| if let syn::Stmt::Item(item) = it { Some(item) } else { None });
        self.scopes.push(items.flat_map(path_starts).collect());
        visit::visit_block(self, block);
        self.scopes.pop();
    }

    /// What was private to a library stays so. Otherwise it could shadow one of the solution's own methods.
    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        if !self.member.is_solution() && visibility.in_token.is_none() && visibility.path.is_ident("crate") {
            let whole = format!("in crate::{}", self.member.module);
            self.edits
                .replace(span(&visibility.path), ["self", "super"].get(self.depth - 1).map_or(whole, |&it| it.into()));
        }
    }

    fn visit_item_use(&mut self, declaration: &syn::ItemUse) {
        self.visit_visibility(&declaration.vis);
        let is_solution_root = self.member.is_solution() && self.depth == 1;
        for head in heads(&declaration.tree) {
            let (word, at) = (name(head), span(head));
            let next = self.member.tokens.within(&(at.end..span(declaration).end)).text(0);
            // As in `use itertools;`
            let binds_itself = !matches!(next, "::" | "as");
            let scope = self.scopes.iter().rposition(|names| names.contains(&word));
            let is_anchored = matches!(&*word, "crate" | "self" | "super") || STANDARD_CRATES.contains(&&*word);
            match (self.prelude.externs.get(&word).filter(|_| scope.is_none()), declaration.leading_colon) {
                (Some(_), Some(_)) => {}
                (Some(module), None) if is_solution_root && *module == word => {
                    if binds_itself && self.scopes.len() == 1 {
                        self.edits.replace(at, format!("{word} as _"));
                    }
                }
                (Some(module), None) if binds_itself && *module != word => {
                    self.edits.replace(at, format!("crate::{module} as {word}"));
                }
                (Some(module), None) => self.edits.replace(at, format!("crate::{module}")),
                _ if is_anchored => {}
                (None, colon) if self.member.source.edition == Edition::E2015 => {
                    let root = if self.member.is_solution() {
                        "crate::".into()
                    } else {
                        format!("crate::{}::", self.member.module)
                    };
                    self.edits.replace(colon.map_or(at.start, |colon| span(&colon).start)..at.start, root);
                }
                (None, None) if scope == Some(0) && !is_solution_root => self.edits.insert(at.start, "self::"),
                (None, None) if scope.is_none() && !is_solution_root && matches!(&*word, "Option" | "Result") => {
                    self.edits.insert(at.start, format!("std::{}::", word.to_lowercase()));
                }
                (None, _) => {}
            }
        }
    }

    fn visit_item_extern_crate(&mut self, declaration: &syn::ItemExternCrate) {
        let word = name(&declaration.ident);
        let alias = crate_alias(declaration);
        let text = &self.member.source.text;
        match self.prelude.externs.get(if word == "self" { &alias } else { &word }) {
            Some(_) if self.member.is_solution() && self.depth == 1 => self.edits.remove(text, span(declaration)),
            Some(module) => {
                let visibility = if matches!(declaration.vis, syn::Visibility::Public(_)) { "pub " } else { "" };
                self.edits.replace(span(declaration), format!("{visibility}{}", import_of(module, &alias)));
            }
            None if self.member.is_solution() => {}
            // Only a root may have `#[macro_use]` here, and std already brings the standard macros.
            None => declaration
                .attrs
                .iter()
                .filter(|it| it.path().is_ident("macro_use"))
                .for_each(|it| self.edits.remove(text, span(it))),
        }
    }

    /// An exported macro lands in the root, among the solution's names, so it gets a name that cannot clash.
    fn visit_item_macro(&mut self, definition: &syn::ItemMacro) {
        if let (Some(ident), Some(attribute), false) =
            (&definition.ident, export_attribute(definition), self.member.is_solution())
        {
            self.edits.replace(span(attribute), "#[macro_export]");
            self.edits.replace(span(ident), format!("__{}_{}", self.member.module, name(ident)));
        }
    }
}
