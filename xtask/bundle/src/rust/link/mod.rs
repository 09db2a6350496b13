//! Many crates as one: each library becomes a module after the solution, and every path still leads where it did.
//!
//! The result means the same in every edition. In 2015 a `use` starts at the root, and the prelude is smaller.

mod items;
mod paths;
mod prelude;
mod survey;

use super::crates::Crate;
use super::syntax::edits::Edits;
use super::syntax::imports::path_starts;
use super::syntax::parse;
use super::syntax::tokens::{lex, Token};
use anyhow::Result;
use itertools::Itertools;
use prelude::Prelude;
use survey::Survey;
use syn::Item;

pub struct Linked {
    /// No later stage changes it.
    pub solution: String,
    /// What the solution's root must now import.
    pub imports: String,
    /// The `mod` item that each library became.
    pub modules: Vec<String>,
}

/// `crates` starts with the solution.
pub fn link(crates: &[Crate]) -> Result<Linked> {
    let members = members(crates)?;
    let solution = members[0].rewrite(&members);
    let imports = standard_crates(&members[0].file).chain(solution.imports).map(|line| line + "\n").collect();
    let modules = members[1..].iter().map(|library| library.as_module(&members)).collect();
    Ok(Linked { solution: format!("{}\n", solution.text.trim()), imports, modules })
}

fn members(crates: &[Crate]) -> Result<Vec<Member<'_>>> {
    let mut members: Vec<Member> = Vec::new();
    for source in crates {
        let file = parse(&source.text)?;
        let module = if members.is_empty() { String::new() } else { free_name(&source.name, &members, crates) };
        members.push(Member { source, tokens: lex(&source.text), survey: Survey::of(&file), file, module });
    }
    Ok(members)
}

/// `wanted`, with a number if the solution, an earlier library or one of the judge's has taken it.
fn free_name(wanted: &str, members: &[Member], crates: &[Crate]) -> String {
    let provided = crates.iter().flat_map(|source| &source.provided);
    let taken = members.iter().map(|member| &member.module).chain(&members[0].survey.declared).chain(provided);
    let mut name = wanted.to_owned();
    let mut number = 1;
    while taken.clone().contains(&name) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}

/// The `extern crate` lines that libraries written without std need, unless the solution has those names.
fn standard_crates(solution: &syn::File) -> impl Iterator<Item = String> + '_ {
    let declares = |item: &Item, standard: &str| match item {
        Item::ExternCrate(declaration) => declaration.ident == standard && declaration.rename.is_none(),
        _ => path_starts(item).iter().any(|name| name == standard),
    };
    let is_free = move |standard: &&str| !solution.items.iter().any(|item| declares(item, standard));
    ["alloc", "core"].into_iter().filter(is_free).map(|standard| format!("extern crate {standard};"))
}

/// One crate that is being linked.
struct Member<'a> {
    source: &'a Crate,
    tokens: Vec<Token<'a>>,
    file: syn::File,
    survey: Survey,
    /// The module that it becomes, or nothing for the solution.
    module: String,
}

struct Rewritten {
    text: String,
    /// What its root must now import.
    imports: Vec<String>,
}

impl Member<'_> {
    fn is_solution(&self) -> bool {
        self.module.is_empty()
    }

    fn rewrite(&self, members: &[Member]) -> Rewritten {
        let prelude = Prelude::of(self, members);
        let mut edits = Edits::default();
        let imports = items::rewrite(self, &prelude, &mut edits);
        paths::rewrite(self, &members[0], &prelude, &mut edits);
        Rewritten { text: edits.apply(&self.source.text), imports }
    }

    fn as_module(&self, members: &[Member]) -> String {
        let Rewritten { text, imports } = self.rewrite(members);
        let exported = self.survey.exported_macros();
        let exports = exported.map(|name| format!("pub use crate::{} as {name};", self.name_in_root(name))).join("\n");
        // It is not indented, as that would cost a byte on every line of the bundle.
        format!("mod {0} {{\n{text}\n{1}\n{exports}\n}} // The end of {0}.\n", self.module, imports.join("\n"))
    }

    /// An exported macro lands in the root, among the solution's names, so it gets a name that cannot clash.
    fn name_in_root(&self, exported_macro: &str) -> String {
        format!("__{}_{exported_macro}", self.module)
    }
}
