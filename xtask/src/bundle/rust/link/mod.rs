//! Many crates as one: each library becomes a module after the solution, and every path still leads where it did.
//!
//! The result means the same in every edition. In 2015 a `use` starts at the root, and the prelude is smaller.

mod paths;
mod prelude;
mod survey;

use crate::bundle::rust::crates::Crate;
use crate::bundle::rust::syntax::imports::path_starts;
use crate::bundle::rust::syntax::parse;
use crate::bundle::rust::syntax::tokens::{lex, Token};
use anyhow::Result;
use itertools::Itertools;
use prelude::Prelude;
use survey::Survey;
use syn::Item;

/// Stands before each library's module, so that rustc reports what is dead there whatever the solution allows.
pub const LIBRARY_MARK: &str = "#[warn(warnings, unused, rust_2024_incompatible_pat, keyword_idents)]\n";

pub struct Linked {
    /// No later stage changes it.
    pub solution: String,
    /// The solution's added imports, then the libraries.
    pub support: String,
    /// The module that each crate became. The solution's is empty.
    pub modules: Vec<String>,
}

pub fn link(crates: &[Crate]) -> Result<Linked> {
    let files: Vec<syn::File> = crates.iter().map(|it| parse(&it.text)).try_collect()?;
    let surveys = files.iter().map(Survey::of).collect_vec();
    let mut modules = vec![String::new()];
    for library in &crates[1..] {
        let candidates = (1..).map(|n| if n == 1 { library.name.clone() } else { format!("{}_{n}", library.name) });
        let is_free = |name: &String| !modules.contains(name) && !surveys[0].declared.contains(name);
        modules.extend(candidates.into_iter().find(is_free));
    }

    let (mut solution, mut support) = (String::new(), String::new());
    for (index, (source, file)) in crates.iter().zip(&files).enumerate() {
        let (tokens, survey, module) = (lex(&source.text), &surveys[index], &modules[index]);
        let member = Member { source, tokens: &tokens, survey, module };
        let (text, added) = paths::rewrite(&member, &Prelude::of(&member, file, &modules, &surveys), file);
        let added = added.join("\n");
        if member.is_solution() {
            (solution, support) = (format!("{}\n", text.trim()), format!("\n{added}\n"));
        } else {
            let exports =
                survey.exported.iter().map(|(it, _)| format!("pub use crate::__{module}_{it} as {it};")).join("\n");
            support += &format!("\n{LIBRARY_MARK}mod {module} {{\n{text}\n{added}\n{exports}\n}}\n");
        }
    }
    for standard in ["core", "alloc"] {
        let is_taken = files[0].items.iter().any(|item| match item {
            Item::ExternCrate(declaration) => declaration.ident == standard && declaration.rename.is_none(),
            _ => path_starts(item).contains(&standard.into()),
        });
        if !is_taken {
            support.insert_str(0, &format!("\nextern crate {standard};"));
        }
    }
    Ok(Linked { solution, support, modules })
}

/// One crate that is being linked.
struct Member<'a> {
    source: &'a Crate<'a>,
    tokens: &'a [Token<'a>],
    survey: &'a Survey,
    /// The module that it becomes, or nothing for the solution.
    module: &'a str,
}

impl Member<'_> {
    fn is_solution(&self) -> bool {
        self.module.is_empty()
    }
}
