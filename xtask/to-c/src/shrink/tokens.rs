//! C as tokens, and back. It knows only as much of C as the printer and the runtime write.

use crate::read::MATHS;
use itertools::Itertools;
use std::collections::BTreeSet;

/// C89 promises 509.
const LONGEST_LINE: usize = 500;

const KEYWORDS: &str = "break case char comment const continue do double else extern float for goto if int linker \
                        long main return short signed sizeof static switch typedef unsigned void volatile while";

/// The lines that open a file, each with the words that call for it.
const LIBRARY: [(&str, &str); 8] = [
    // The x87 would round each result twice.
    ("#if __i386__&&__GNUC__>4\n#pragma GCC target(\"sse2,fpmath=sse\")\n#endif", "double"),
    // Strict C89 would hide `log2` and its kin.
    ("#define _ISOC99_SOURCE\n#include<math.h>", MATHS),
    ("#include<stdio.h>", "FILE fclose ferror fflush fopen fputs fread fwrite stderr stdin stdout"),
    ("#include<stdlib.h>", "abort atexit calloc exit free getenv malloc size_t"),
    ("#include<string.h>", "memcmp memcpy memmove memset"),
    ("#include<time.h>", "CLOCKS_PER_SEC clock"),
    ("#ifndef _WIN32\n#include<unistd.h>\n#endif", "read"),
    ("#if __linux__\n#include<sys/mman.h>\n#endif", "mmap munmap"),
];

/// The longer ones come first.
const COMPOUND_SYMBOLS: [&str; 20] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
    "^=",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    /// An identifier of our own, which may be changed.
    Name(String),
    /// A keyword, a literal, or a name that the C library or the compiler gives.
    Word(String),
    Symbol(String),
    /// Such as `#define`. It starts a line.
    Directive(String),
    EndOfDirective,
}

impl Token {
    pub fn text(&self) -> &str {
        match self {
            Self::Name(text) | Self::Word(text) | Self::Symbol(text) | Self::Directive(text) => text,
            Self::EndOfDirective => "\n",
        }
    }

    /// Two such tokens in a row need a blank between them.
    pub fn is_wordlike(&self) -> bool {
        matches!(self, Self::Name(_) | Self::Word(_) | Self::Directive(_))
    }
}

/// Comments are dropped.
pub fn split(mut rest: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut is_in_directive = false;
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (text, after) = rest.split_at(token_length(rest));
        rest = after;
        tokens.push(match first {
            '\n' if is_in_directive => Token::EndOfDirective,
            '\n' | ' ' => continue,
            '#' => Token::Directive(text.into()),
            '"' | '\'' | '_' | '0'..='9' => Token::Word(text.into()),
            'a'..='z' | 'A'..='Z' if is_reserved(text) => Token::Word(text.into()),
            'a'..='z' | 'A'..='Z' => Token::Name(text.into()),
            _ => Token::Symbol(text.into()),
        });
        is_in_directive = first == '#' || (is_in_directive && first != '\n');
    }
    tokens
}

fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    match bytes[0] {
        quote @ (b'"' | b'\'') => {
            let mut end = 1;
            while bytes[end] != quote {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            end + 1
        }
        first if first == b'#' || is_in_word(&&first) => 1 + bytes[1..].iter().take_while(is_in_word).count(),
        b' ' | b'(' | b')' | b',' => 1,
        _ => COMPOUND_SYMBOLS.iter().find(|symbol| text.starts_with(**symbol)).map_or(1, |symbol| symbol.len()),
    }
}

fn is_reserved(word: &str) -> bool {
    let lists = LIBRARY.iter().map(|&(_, names)| names).chain([KEYWORDS]);
    lists.filter(|list| list.contains(word)).flat_map(str::split_whitespace).any(|reserved| reserved == word)
}

/// For each token, whether it cannot come from a macro. Those are the directives, and the calls to the C library,
/// whose functions may be macros too.
pub fn must_show(tokens: &[Token]) -> Vec<bool> {
    let is_from_library = |word: &str| LIBRARY.iter().any(|(_, names)| names.split(' ').contains(&word));
    let mut must_show = vec![false; tokens.len()];
    for (start, pair) in tokens.windows(2).enumerate() {
        let rest = &tokens[start..];
        let length = match pair {
            [Token::Directive(_), _] => 1 + rest.iter().take_while(|it| **it != Token::EndOfDirective).count(),
            [Token::Word(word), next] if next.text() == "(" && is_from_library(word) => 1 + group_length(&rest[1..]),
            _ => 0,
        };
        must_show[start..start + length].fill(true);
    }
    must_show
}

/// From an opening parenthesis to its match.
fn group_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate() {
        match token.text() {
            "(" => depth += 1,
            ")" if depth == 1 => return place + 1,
            ")" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

/// The opening lines that these tokens need.
pub fn includes(tokens: &[Token]) -> String {
    let words: BTreeSet<&str> = tokens.iter().map(Token::text).collect();
    let used = LIBRARY.iter().filter(|(_, names)| names.split(' ').any(|name| words.contains(name)));
    used.map(|(lines, _)| format!("{lines}\n")).join("")
}

pub fn join(tokens: &[Token]) -> String {
    let mut lines = vec![String::new()];
    let mut is_in_directive = false;
    for (place, token) in tokens.iter().enumerate() {
        let line_length = lines.last().map_or(0, String::len);
        let starts_line = match token {
            Token::Directive(_) | Token::EndOfDirective => true,
            _ => !is_in_directive && line_length + token.text().len() >= LONGEST_LINE,
        };
        if starts_line && line_length > 0 {
            lines.push(String::new());
        }
        if *token == Token::EndOfDirective {
            is_in_directive = false;
            continue;
        }
        is_in_directive |= matches!(token, Token::Directive(_));
        let last = lines.len() - 1;
        if !lines[last].is_empty() && needs_blank(&tokens[..place], token) {
            lines[last].push(' ');
        }
        lines[last] += token.text();
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n") + "\n"
}

fn needs_blank(before: &[Token], token: &Token) -> bool {
    match (before, token) {
        ([.., Token::Directive(directive), _], _) if directive == "#define" => true,
        ([.., Token::Symbol(left)], Token::Symbol(right)) => {
            let joined = format!("{left}{right}");
            token_length(&joined) > left.len() || joined == "/*"
        }
        ([.., last], _) => last.is_wordlike() && token.is_wordlike(),
        ([], _) => false,
    }
}
