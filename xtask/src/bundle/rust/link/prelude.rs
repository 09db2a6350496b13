//! The names that were in scope everywhere in a crate, and that each of its modules must now import.

use super::survey::Survey;
use super::Member;
use crate::bundle::rust::syntax::imports::{crate_alias, imports, path_starts};
use crate::bundle::rust::syntax::tokens::{Token, Tokens};
use crate::bundle::rust::syntax::{encloses, name, span, Span};
use cargo_metadata::Edition;
use itertools::Itertools;
use std::collections::BTreeMap;
use syn::Item;

/// The traits that joined the prelude in 2021, each with its module and method.
const LATE_PRELUDE: [[&str; 3]; 3] =
    [["TryFrom", "convert", "try_from"], ["TryInto", "convert", "try_into"], ["FromIterator", "iter", "from_iter"]];

#[derive(Default)]
pub(super) struct Prelude {
    /// The module behind each name that meant a crate.
    pub externs: BTreeMap<String, String>,
    /// The module behind each macro.
    pub macros: BTreeMap<String, String>,
}

impl Prelude {
    /// `modules` and `surveys` have an entry for every crate.
    pub(super) fn of(member: &Member, file: &syn::File, modules: &[String], surveys: &[Survey]) -> Self {
        let (mut prelude, dependencies) = (Self::default(), &member.source.dependencies);
        prelude.externs.extend(dependencies.iter().map(|(name, &index)| (name.clone(), modules[index].clone())));
        if !member.is_solution() {
            prelude.macros.extend(member.survey.exported.iter().map(|(name, _)| (name.clone(), member.module.into())));
        }
        for item in &file.items {
            let Item::ExternCrate(declaration) = item else { continue };
            let index = dependencies.get(&name(&declaration.ident));
            let own = (declaration.ident == "self" && !member.is_solution()).then(|| member.module.into());
            let Some(module) = index.map(|&index| modules[index].clone()).or(own) else { continue };
            if declaration.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")) {
                let exported = index.iter().flat_map(|&&index| &surveys[index].exported);
                prelude.macros.extend(exported.map(|(name, _)| (name.clone(), module.clone())));
            }
            prelude.externs.extend(declaration.rename.as_ref().map(|(_, alias)| (name(alias), module)));
        }
        prelude
    }

    /// The imports that a module with `items`, which spans `at`, needs.
    pub(super) fn imports_for(&self, member: &Member, items: &[Item], at: Span, is_root: bool) -> Vec<String> {
        let declared = items.iter().flat_map(path_starts).collect_vec();
        let apart = items.iter().filter(|item| matches!(item, Item::Mod(_) | Item::Use(_))).map(span).collect_vec();
        let own = member.tokens.within(&at).iter().filter(|token| !apart.iter().any(|at| encloses(at, &token.at)));
        let own = own.cloned().collect_vec();
        let in_macros = member.survey.macros.iter().flat_map(|at| member.tokens.within(at)).cloned().collect_vec();
        let leads = |word: &str, next: &str| {
            let is_lead = |(a, b, c): (&Token, &Token, &Token)| b.text == word && c.text == next && a.text != "::";
            own.iter().chain(&in_macros).tuple_windows().any(is_lead)
        };
        let uses =
            items.iter().filter_map(|item| if let Item::Use(it) = item { Some(imports(&it.tree)) } else { None });
        let uses = uses.flatten().collect_vec();
        let is_imported =
            |word: &String| uses.iter().any(|it| it.path == [word.clone()] && it.binding.as_ref() == Some(word));
        let has_glob = uses.iter().any(|import| import.binding.is_none());
        let is_free = |word: &String| {
            let may_be_globbed = has_glob && member.survey.declared.contains(word);
            !(declared.contains(word) || is_imported(word) || may_be_globbed)
        };

        let mut added = Vec::new();
        let is_solution_root = is_root && member.is_solution();
        for (word, module) in &self.externs {
            let has_extern_crate =
                items.iter().any(|item| matches!(item, Item::ExternCrate(it) if crate_alias(it) == *word));
            // The solution's root has lost its `extern crate` lines, and has the modules themselves.
            let is_needed = match has_extern_crate {
                true => is_solution_root,
                false => leads(word, "::") && is_free(word),
            };
            added.extend((is_needed && !(is_solution_root && word == module)).then(|| import_of(module, word)));
        }
        for (word, module) in self.macros.iter().filter(|(word, _)| leads(word, "!") && !declared.contains(word)) {
            added.extend((!is_root || module != member.module).then(|| format!("use crate::{module}::{word};")));
        }
        for [late, home, method] in LATE_PRELUDE.iter().filter(|_| member.source.edition >= Edition::E2021) {
            if own.iter().any(|token| [*late, method].contains(&token.text)) && is_free(&late.to_string()) {
                added.push(format!("use std::{home}::{late};"));
            }
        }
        added
    }
}

pub(super) fn import_of(module: &str, name: &str) -> String {
    if module == name {
        format!("use crate::{module};")
    } else {
        format!("use crate::{module} as {name};")
    }
}
