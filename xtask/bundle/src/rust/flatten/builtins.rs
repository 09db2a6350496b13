//! Expands the macros that read files or Cargo's variables, which a judge does not have.

use super::{cfg, flatten_file, folder_of, read, Origin};
use crate::rust::syntax::edits::Edits;
use crate::rust::syntax::parse;
use crate::rust::syntax::tokens::{lex, Token, Tokens};
use anyhow::{bail, Result};
use proc_macro2::Literal;
use std::path::Path;

const BUILTINS: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

enum Expansion {
    Expression(String),
    /// These also take the place of the call's semicolon.
    Items(String),
}

/// `text` is from the file at `path`.
pub fn expand(origin: &Origin, text: &str, path: &Path) -> Result<String> {
    let tokens = lex(text);
    let mut edits = Edits::default();
    let mut done = 0;
    for (index, token) in tokens.iter().enumerate() {
        let Some(call) = tokens.macro_call(index) else { continue };
        if index < done || !BUILTINS.contains(&token.text) {
            continue;
        }
        let arguments = call.arguments.split_at_commas();
        let Some(argument) = arguments.first().and_then(|first| constant(origin, first)) else { continue };
        let Some(expansion) = expand_call(origin, token.text, &argument, path)? else { continue };
        done = call.end;
        if matches!(expansion, Expansion::Items(_)) && tokens.text(done) == ";" {
            done += 1;
        }
        let (Expansion::Expression(code) | Expansion::Items(code)) = expansion;
        edits.replace(tokens[path_start(&tokens, index)..done].extent(), code);
    }
    Ok(edits.apply(text))
}

/// `None` if the call can stay.
fn expand_call(origin: &Origin, builtin: &str, argument: &str, caller: &Path) -> Result<Option<Expansion>> {
    let file = folder_of(caller).join(argument);
    let is_from_cargo = argument.starts_with("CARGO") || origin.variables.contains_key(argument);
    let expression = match builtin {
        "include" => return include(origin, &file).map(Some),
        "include_str" => Literal::string(&String::from_utf8(board_run::text::read(&file)?)?).to_string(),
        "include_bytes" => Literal::byte_string(&board_run::text::read(&file)?).to_string(),
        "env" if is_from_cargo => portable_variable(origin, argument)?.to_string(),
        "option_env" if is_from_cargo => format!("Some({})", portable_variable(origin, argument)?),
        _ => return Ok(None),
    };
    Ok(Some(Expansion::Expression(expression)))
}

fn include(origin: &Origin, file: &Path) -> Result<Expansion> {
    let text = read(origin, file)?;
    if parse(&text).is_ok() {
        let items = flatten_file(origin, file, folder_of(file))?;
        return Ok(Expansion::Items(items.unwrap_or_default()));
    }
    let expression = expand(origin, &cfg::decide(&text, &origin.cfgs), file)?;
    // It may end in a comment.
    Ok(Expansion::Expression(format!("({expression}\n)")))
}

/// Where the path of the macro named at `index` starts, as in `::std::env!`.
fn path_start(tokens: &[Token], index: usize) -> usize {
    match [3, 2, 1].map(|distance| tokens.before(index, distance)) {
        ["::", "std" | "core", "::"] => index - 3,
        [_, "std" | "core", "::"] => index - 2,
        _ => index,
    }
}

/// The value of a string literal, or of `concat!` and `env!` over those.
fn constant(origin: &Origin, expression: &[Token]) -> Option<String> {
    if let [literal] = expression {
        return Some(syn::parse_str::<syn::LitStr>(literal.text).ok()?.value());
    }
    let arguments = expression.macro_call(0)?.arguments.split_at_commas();
    let values: Vec<String> = arguments.iter().map(|argument| constant(origin, argument)).collect::<Option<_>>()?;
    match expression.text(0) {
        "concat" => Some(values.concat()),
        "env" => origin.variables.get(values.first()?).cloned(),
        _ => None,
    }
}

/// A folder may lead to a file to include, but must not reach the bundle itself.
fn portable_variable(origin: &Origin, name: &str) -> Result<Literal> {
    match origin.variables.get(name) {
        Some(value) if !matches!(name, "CARGO_MANIFEST_DIR" | "OUT_DIR") => Ok(Literal::string(value)),
        _ => bail!("{name} has no value on a judge"),
    }
}
