//! The names that were in scope everywhere in a crate, and that each of its modules must now import.

use super::Member;
use crate::rust::syntax::imports::{crate_alias, imports_of, path_starts, Import};
use crate::rust::syntax::tokens::{Token, Tokens};
use crate::rust::syntax::{find_attribute, name, span, Span};
use cargo_metadata::Edition;
use std::collections::{BTreeMap, HashSet};
use syn::Item;

/// A trait that joined the prelude in 2021.
struct LateTrait {
    module: &'static str,
    name: &'static str,
    method: &'static str,
}

const LATE_TRAITS: [LateTrait; 3] = [
    LateTrait { module: "convert", name: "TryFrom", method: "try_from" },
    LateTrait { module: "convert", name: "TryInto", method: "try_into" },
    LateTrait { module: "iter", name: "FromIterator", method: "from_iter" },
];

#[derive(Default)]
pub struct Prelude<'a> {
    /// The module behind each name that meant a crate.
    pub externs: BTreeMap<String, String>,
    /// The module behind each macro.
    pub macros: BTreeMap<String, String>,
    /// The crate's own macros may be called in any of its modules.
    used_by_macros: Usage<'a>,
}

impl<'a> Prelude<'a> {
    pub fn of(member: &'a Member, members: &[Member]) -> Self {
        let mut prelude = Self::default();
        let dependencies = &member.source.dependencies;
        for (name, &place) in dependencies {
            prelude.externs.insert(name.clone(), members[place].module.clone());
        }
        if !member.is_solution() {
            prelude.add_macros_of(member);
        }
        for item in &member.file.items {
            let Item::ExternCrate(declaration) = item else { continue };
            let library = match dependencies.get(&name(&declaration.ident)) {
                Some(&place) => &members[place],
                None if declaration.ident == "self" && !member.is_solution() => member,
                None => continue,
            };
            if find_attribute(&declaration.attrs, "macro_use").is_some() {
                prelude.add_macros_of(library);
            }
            prelude.externs.insert(crate_alias(declaration), library.module.clone());
        }
        for rules in &member.survey.macros {
            prelude.used_by_macros.add(member.tokens.within(&rules.at));
        }
        prelude
    }

    fn add_macros_of(&mut self, library: &Member) {
        for name in library.survey.exported_macros() {
            self.macros.insert(name.into(), library.module.clone());
        }
    }

    pub fn imports_for(&self, module: &Module) -> Vec<String> {
        let mut added = Vec::new();
        for (word, library) in &self.externs {
            if self.needs_library(module, word, library) {
                added.push(import_of(library, word));
            }
        }
        for (word, library) in &self.macros {
            if self.needs_macro(module, word, library) {
                added.push(format!("use crate::{library}::{word};"));
            }
        }
        for late in LATE_TRAITS.iter().filter(|late| module.needs_trait(late)) {
            added.push(format!("use std::{}::{};", late.module, late.name));
        }
        added
    }

    fn needs_library(&self, module: &Module, word: &str, library: &str) -> bool {
        // The solution's root has lost its `extern crate` lines, and has the modules themselves.
        let is_solution_root = module.is_root && module.member.is_solution();
        if is_solution_root && word == library {
            return false;
        }
        if module.has_extern_crate(word) {
            return is_solution_root;
        }
        let is_used = module.usage.path_starts.contains(word) || self.used_by_macros.path_starts.contains(word);
        is_used && module.is_free(word)
    }

    fn needs_macro(&self, module: &Module, word: &str, library: &str) -> bool {
        let is_used = module.usage.macros.contains(word) || self.used_by_macros.macros.contains(word);
        let is_exported_here = module.is_root && library == module.member.module;
        is_used && !is_exported_here && !module.declared.contains(word)
    }
}

/// One module of a crate, without the modules inside it.
pub struct Module<'a> {
    member: &'a Member<'a>,
    is_root: bool,
    items: &'a [Item],
    declared: HashSet<String>,
    imports: Vec<Import<'a>>,
    /// Apart from its `use` items.
    usage: Usage<'a>,
}

impl<'a> Module<'a> {
    pub fn new(member: &'a Member, items: &'a [Item], at: Span, is_root: bool) -> Self {
        let mut usage = Usage::default();
        let mut start = at.start;
        for apart in items.iter().filter(|item| matches!(item, Item::Mod(_) | Item::Use(_))).map(span) {
            usage.add(member.tokens.within(&(start..apart.start)));
            start = apart.end;
        }
        usage.add(member.tokens.within(&(start..at.end)));
        let declared = items.iter().flat_map(path_starts).collect();
        Self { member, is_root, items, declared, imports: items.iter().flat_map(imports_of).collect(), usage }
    }

    fn has_extern_crate(&self, word: &str) -> bool {
        self.items.iter().any(|item| matches!(item, Item::ExternCrate(declaration) if crate_alias(declaration) == word))
    }

    /// Whether an import of `word` would neither clash with a name nor hide one.
    fn is_free(&self, word: &str) -> bool {
        let is_imported = self.imports.iter().any(|import| import.path == [word] && import.keeps_name());
        let has_glob = self.imports.iter().any(|import| import.binding.is_none());
        let may_be_globbed = has_glob && self.member.survey.declared.contains(word);
        !self.declared.contains(word) && !is_imported && !may_be_globbed
    }

    fn needs_trait(&self, late: &LateTrait) -> bool {
        let is_used = self.usage.words.contains(late.name) || self.usage.words.contains(late.method);
        self.member.source.edition >= Edition::E2021 && is_used && self.is_free(late.name)
    }
}

/// The names that some code uses.
#[derive(Default)]
struct Usage<'a> {
    words: HashSet<&'a str>,
    /// Those with `::` after them and not before.
    path_starts: HashSet<&'a str>,
    /// Those that are called as macros, with no path.
    macros: HashSet<&'a str>,
}

impl<'a> Usage<'a> {
    fn add(&mut self, tokens: &[Token<'a>]) {
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_word()) {
            self.words.insert(token.text);
            if tokens.before(index, 1) == "::" {
                continue;
            }
            match tokens.text(index + 1) {
                "::" => self.path_starts.insert(token.text),
                "!" => self.macros.insert(token.text),
                _ => continue,
            };
        }
    }
}

pub fn import_of(module: &str, name: &str) -> String {
    if module == name {
        format!("use crate::{module};")
    } else {
        format!("use crate::{module} as {name};")
    }
}
