//! Replaces each `mod name;` of one file by the module itself.

use super::{flatten_file, folder_of, Kind, Origin};
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::layout::reindent;
use crate::rust::syntax::tokens::{lex, Tokens};
use crate::rust::syntax::{find_attribute, line_before, name, parse, span};
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

/// `text` is from the file at `path`, whose modules are in `folder`.
pub fn inline(origin: &Origin, text: &str, path: &Path, folder: &Path) -> Result<String> {
    if !text.contains("mod") || !lex(text).has("mod") {
        return Ok(text.into());
    }
    let folders = Folders { by_name: folder.into(), by_path: folder_of(path).into() };
    let mut inliner = Inliner { origin, text, folders, edits: Edits::default(), failure: None };
    inliner.visit_file(&parse(text)?);
    match inliner.failure {
        Some(error) => Err(error),
        None => Ok(inliner.edits.apply(text)),
    }
}

/// Where rustc looks for a module's file.
struct Folders {
    by_name: PathBuf,
    /// What `#[path]` is relative to.
    by_path: PathBuf,
}

struct Inliner<'a> {
    origin: &'a Origin,
    text: &'a str,
    folders: Folders,
    edits: Edits,
    failure: Option<anyhow::Error>,
}

impl Inliner<'_> {
    fn inline(&mut self, module: &syn::ItemMod) -> Result<()> {
        let given = self.take_path(module)?;
        let named = self.folders.by_name.join(name(&module.ident));
        let Some(semicolon) = module.semi else {
            self.enter(module, given.unwrap_or(named));
            return Ok(());
        };
        ensure!(
            !module.attrs.iter().any(|attribute| self.is_conditional_path(attribute)),
            "the file of mod {} depends on the machine; give each choice its own #[cfg]",
            module.ident
        );
        let beside = named.with_extension("rs");
        let contents = match given {
            Some(file) => flatten_file(self.origin, &file, folder_of(&file))?,
            None if beside.exists() => flatten_file(self.origin, &beside, &named)?,
            None => flatten_file(self.origin, &named.join("mod.rs"), &named)?,
        };
        match contents {
            Some(text) => self.edits.replace(span(&semicolon), self.block(span(module).start, &text)),
            None => self.edits.remove(self.text, span(module)),
        }
        Ok(())
    }

    /// `contents` in braces, one level deeper than the declaration that starts at the byte `start`.
    fn block(&self, start: usize, contents: &str) -> String {
        let margin: String = line_before(self.text, start).chars().take_while(char::is_ascii_whitespace).collect();
        let level = if self.origin.kind == Kind::Solution { "    " } else { "\t" };
        format!(" {{\n{}\n{margin}}}\n", reindent(contents.trim(), |own| format!("{margin}{level}{own}")))
    }

    /// Removes the module's `#[path]`, and returns where it led.
    fn take_path(&mut self, module: &syn::ItemMod) -> Result<Option<PathBuf>> {
        let Some(attribute) = find_attribute(&module.attrs, "path") else { return Ok(None) };
        let value = &attribute.meta.require_name_value()?.value;
        let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) = value else {
            bail!("the #[path] of mod {} is not a string", module.ident);
        };
        self.edits.remove(self.text, span(attribute));
        Ok(Some(self.folders.by_path.join(path.value())))
    }

    fn is_conditional_path(&self, attribute: &syn::Attribute) -> bool {
        attribute.path().is_ident("cfg_attr") && self.text[span(attribute)].contains("path")
    }

    /// Visits a module that is written in place, and whose own modules are in `folder`.
    fn enter(&mut self, module: &syn::ItemMod, folder: PathBuf) {
        let outer = std::mem::replace(&mut self.folders, Folders { by_name: folder.clone(), by_path: folder });
        visit::visit_item_mod(self, module);
        self.folders = outer;
    }
}

impl Visit<'_> for Inliner<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Err(error) = self.inline(module) {
            self.failure = Some(error);
        }
    }
}
