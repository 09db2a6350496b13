//! `mod name;` inside a macro. Which file it means is known only once the macro is expanded, so it is not inlined.

use super::tokens::{lex, Token, Tokens};
use anyhow::{bail, Result};

/// The `mod name;` or `mod $name;` that starts at `index`, if one does.
pub fn module_in_a_file<'a>(tokens: &'a [Token<'a>], index: usize) -> Option<&'a [Token<'a>]> {
    let name = if tokens.text(index + 1) == "$" { index + 2 } else { index + 1 };
    let is_declared = tokens.text(index) == "mod" && tokens.get(name)?.is_word() && tokens.text(name + 1) == ";";
    is_declared.then(|| &tokens[index..=name + 1])
}

/// Fails if a macro in `text`, which is from the crate `owner`, declares a module in another file.
pub fn refuse(text: &str, owner: &str) -> Result<()> {
    let tokens = lex(text);
    for index in 0..tokens.len() {
        let (name, body) = match tokens.macro_call(index) {
            Some(call) => (tokens.text(index), call.arguments),
            None if tokens.text(index) == "macro_rules" => (tokens.text(index + 2), tokens.inside(index + 3)),
            None => continue,
        };
        if let Some(module) = (0..body.len()).find_map(|start| module_in_a_file(body, start)) {
            let written = &text[module.extent()];
            bail!("{owner} has `{written}` inside the macro {name}!, which cannot be inlined; declare the module outside it");
        }
    }
    Ok(())
}
