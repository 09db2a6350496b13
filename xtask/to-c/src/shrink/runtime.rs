//! The paragraphs of the runtime that a program needs. The runtime is the C that translated code calls.
//!
//! Every name of the C library that it uses is listed in `tokens.rs`, with its header.

use super::tokens::{self, Token};
use std::collections::BTreeSet;

/// Each file uses only those before it.
const RUNTIME: [&str; 10] = [
    include_str!("../runtime/memory.c"),
    include_str!("../runtime/ending.c"),
    include_str!("../runtime/heap.c"),
    include_str!("../runtime/stack.c"),
    include_str!("../runtime/thread.c"),
    include_str!("../runtime/files.c"),
    include_str!("../runtime/system.c"),
    include_str!("../runtime/bits.c"),
    include_str!("../runtime/floats.c"),
    include_str!("../runtime/start.c"),
];

struct Paragraph {
    tokens: Vec<Token>,
    /// The names that it is the first to declare, outside any brackets.
    defines: Vec<Token>,
}

pub fn needed_by(code: &[Token]) -> Vec<Token> {
    let (runtime, mut globals) = (RUNTIME.join("\n"), BTreeSet::new());
    let paragraphs: Vec<_> = runtime.split("\n\n").map(|text| Paragraph::new(text, &mut globals)).collect();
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

impl Paragraph {
    /// Its locals get the names that translated functions use.
    fn new(text: &str, globals: &mut BTreeSet<Token>) -> Self {
        let mut tokens = tokens::split(&format!("{text}\n"));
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
