//! Source as a flat list of tokens. Unlike a syntax tree, it shows the inside of macros.

use super::Span;
use rustc_lexer::TokenKind;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// A literal or a lifetime.
    Literal,
    Punctuation,
    /// An opening bracket, with the number of tokens up to its closing one.
    Open(usize),
    Close,
    Comment,
}

/// What becomes of `//` comments. Docs and block comments always go.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Kept,
    Dropped,
}

#[derive(Clone)]
pub struct Token<'a> {
    /// A word comes without its `r#`.
    pub text: &'a str,
    pub at: Span,
    pub kind: Kind,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }
}

/// The tokens in order, with comments of all kinds left out. `::`, `..` and `->` are one each.
pub fn lex(text: &str) -> Vec<Token<'_>> {
    lex_with(text, Comments::Dropped)
}

pub fn lex_with(text: &str, comments: Comments) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut unclosed = Vec::new();
    let mut end = 0;
    for lexeme in rustc_lexer::tokenize(text) {
        let mut start = end;
        end += lexeme.len;
        let Some(kind) = kind_of(lexeme.kind) else { continue };
        match kind {
            Kind::Comment if comments == Comments::Dropped || !is_plain_comment(&text[start..end]) => continue,
            Kind::Open(_) => unclosed.push(tokens.len()),
            Kind::Close => {
                if let Some(open) = unclosed.pop() {
                    tokens[open].kind = Kind::Open(tokens.len() - open);
                }
            }
            Kind::Punctuation => {
                if let Some(first_half) = tokens.pop_if(|last| matches!(&text[last.at.start..end], "::" | ".." | "->"))
                {
                    start = first_half.at.start;
                }
            }
            _ => {}
        }
        let prefix = if matches!(lexeme.kind, TokenKind::RawIdent) { "r#".len() } else { 0 };
        tokens.push(Token { text: &text[start + prefix..end], at: start..end, kind });
    }
    tokens
}

/// Those in strings and comments too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}

/// Whether `text` starts with a `//` comment that is no documentation.
pub fn is_plain_comment(text: &str) -> bool {
    let is_doc = text.starts_with("//!") || (text.starts_with("///") && !text.starts_with("////"));
    text.starts_with("//") && !is_doc
}

/// `None` for white space.
fn kind_of(lexeme: TokenKind) -> Option<Kind> {
    match lexeme {
        TokenKind::Whitespace => None,
        TokenKind::LineComment | TokenKind::BlockComment { .. } => Some(Kind::Comment),
        TokenKind::Ident | TokenKind::RawIdent => Some(Kind::Word),
        TokenKind::Literal { .. } | TokenKind::Lifetime { .. } => Some(Kind::Literal),
        TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => Some(Kind::Open(0)),
        TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => Some(Kind::Close),
        _ => Some(Kind::Punctuation),
    }
}

/// `name!(arguments)`, with any kind of bracket.
pub struct MacroCall<'a> {
    pub arguments: &'a [Token<'a>],
    /// The index after its closing bracket.
    pub end: usize,
}

/// Questions about a run of tokens.
pub trait Tokens<'a> {
    /// The text of the token at `index`, or nothing past the end.
    fn text(&self, index: usize) -> &'a str;
    /// The text `distance` tokens before `index`, or nothing past the start.
    fn before(&self, index: usize, distance: usize) -> &'a str;
    /// The index after the token at `index`, or after its whole group if it opens one.
    fn skip(&self, index: usize) -> usize;
    /// What the bracket at `open` holds. Nothing if that is no opening bracket.
    fn inside(&self, open: usize) -> &[Token<'a>];
    /// The tokens that start within `at`.
    fn within(&self, at: &Span) -> &[Token<'a>];
    /// From the first token to the last.
    fn extent(&self) -> Span;
    fn has(&self, text: &str) -> bool;
    fn words(&self) -> impl Iterator<Item = &'a str>;
    fn split_at_commas(&self) -> Vec<&[Token<'a>]>;
    /// The call of the macro that is named at `index`, if one is.
    fn macro_call(&self, index: usize) -> Option<MacroCall<'_>>;
}

impl<'a> Tokens<'a> for [Token<'a>] {
    fn text(&self, index: usize) -> &'a str {
        self.get(index).map_or("", |token| token.text)
    }

    fn before(&self, index: usize, distance: usize) -> &'a str {
        index.checked_sub(distance).map_or("", |earlier| self.text(earlier))
    }

    fn skip(&self, index: usize) -> usize {
        match self.get(index) {
            Some(&Token { kind: Kind::Open(length), .. }) => index + length + 1,
            _ => index + 1,
        }
    }

    fn inside(&self, open: usize) -> &[Token<'a>] {
        self.get(open + 1..self.skip(open) - 1).unwrap_or_default()
    }

    fn within(&self, at: &Span) -> &[Token<'a>] {
        let first_from = |byte: usize| self.partition_point(|token| token.at.start < byte);
        &self[first_from(at.start)..first_from(at.end)]
    }

    fn extent(&self) -> Span {
        match (self.first(), self.last()) {
            (Some(first), Some(last)) => first.at.start..last.at.end,
            _ => 0..0,
        }
    }

    fn has(&self, text: &str) -> bool {
        self.iter().any(|token| token.text == text)
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.iter().filter(|token| token.is_word()).map(|token| token.text)
    }

    fn split_at_commas(&self) -> Vec<&[Token<'a>]> {
        let mut parts = Vec::new();
        let (mut start, mut index) = (0, 0);
        while index < self.len() {
            if self[index].text == "," {
                parts.push(&self[start..index]);
                start = index + 1;
            }
            index = self.skip(index);
        }
        parts.push(&self[start..]);
        parts.retain(|part| !part.is_empty());
        parts
    }

    fn macro_call(&self, index: usize) -> Option<MacroCall<'_>> {
        let open = index + 2;
        let is_called = self.text(index + 1) == "!" && self.get(open)?.is_opening();
        if !is_called || !self[index].is_word() || self.before(index, 1) == "$" {
            return None;
        }
        Some(MacroCall { arguments: self.inside(open), end: self.skip(open) })
    }
}
