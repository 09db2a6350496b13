//! The paragraphs of `runtime.c` that a program needs.

use super::tokens::{self, Token};
use crate::bundle::c::print::Regions;
use std::collections::BTreeSet;

const RUNTIME: &str = include_str!("../runtime.c");

struct Paragraph {
    tokens: Vec<Token>,
    /// The names that it is the first to declare, outside any brackets.
    defines: Vec<Token>,
}

pub fn needed_by(code: &[Token], regions: &Regions) -> Vec<Token> {
    let paragraphs = paragraphs(regions);
    let mut needed: BTreeSet<&Token> = code.iter().collect();
    let mut kept = Vec::new();
    // A paragraph uses only those before it.
    for paragraph in paragraphs.iter().rev() {
        if paragraph.defines.iter().any(|name| needed.contains(name)) {
            needed.extend(&paragraph.tokens);
            kept.push(paragraph);
        }
    }
    kept.iter().rev().flat_map(|paragraph| &paragraph.tokens).cloned().collect()
}

fn paragraphs(regions: &Regions) -> Vec<Paragraph> {
    let text = RUNTIME
        .replace("FREE_LISTS", &regions.free_lists.to_string())
        .replace("STACK_BOTTOM", &regions.stack_bottom.to_string())
        .replace("HEAP_START", &regions.heap_start.to_string());
    let mut globals = BTreeSet::new();
    text.split("\n\n").map(|text| Paragraph::new(&format!("{text}\n"), &mut globals)).collect()
}

impl Paragraph {
    /// Its locals get the names that translated functions use.
    fn new(text: &str, globals: &mut BTreeSet<Token>) -> Self {
        let mut tokens = tokens::split(text);
        let (mut defines, mut locals, mut depth) = (Vec::new(), Vec::new(), 0);
        for token in &mut tokens {
            match token.text() {
                "(" | "{" => depth += 1,
                ")" | "}" => depth -= 1,
                _ if !matches!(token, Token::Name(_)) || globals.contains(token) => {}
                _ if depth == 0 => {
                    globals.insert(token.clone());
                    defines.push(token.clone());
                }
                _ => {
                    let number = locals.iter().take_while(|&local| local != token).count();
                    if number == locals.len() {
                        locals.push(token.clone());
                    }
                    *token = Token::Name(format!("v{number}"));
                }
            }
        }
        Self { tokens, defines }
    }
}
