//! A proc macro cannot be inlined, but a library may re-export one that the solution never uses.

use super::syntax::tokens::{lex, Token, Tokens};
use anyhow::{bail, Result};
use itertools::Itertools;

/// The macros that the root of a proc-macro crate defines.
pub fn defined_in(root: &str) -> Vec<String> {
    let tokens = lex(root);
    let mut names = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|&(index, _)| tokens.before(index, 1) == "[") {
        match token.text {
            "proc_macro_derive" => names.push(tokens.inside(index + 1).text(0)),
            "proc_macro" | "proc_macro_attribute" => {
                names.extend(tokens[index..].words().skip_while(|&word| word != "fn").nth(1));
            }
            _ => {}
        }
    }
    names.into_iter().unique().map_into().collect()
}

/// A library that has these names, so that imports of them still resolve.
pub fn stand_in(names: &[String]) -> String {
    names.iter().map(|name| format!("#[allow(non_snake_case)]\npub fn {name}() {{}}\n")).join("")
}

/// Fails if `code` calls one of the macros of `package`, or has one in an attribute.
pub fn refuse_use(code: &[Token], package: &str, names: &[String]) -> Result<()> {
    for (index, token) in code.iter().enumerate() {
        let used: Vec<&str> = match token.text {
            "#" => code.inside(index + 1).words().collect(),
            word if code.macro_call(index).is_some() => vec![word],
            _ => continue,
        };
        if let Some(name) = names.iter().find(|name| used.contains(&name.as_str())) {
            bail!("it uses {name}, and {package} is a proc macro, which cannot be inlined");
        }
    }
    Ok(())
}
