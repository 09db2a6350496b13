//! Rust source as text. Every stage edits ranges of the original, so that no printer can garble it.

use anyhow::{anyhow, Result};
use rustc_lexer::TokenKind;
use std::cmp::Reverse;
use std::ops::Range;
use syn::spanned::Spanned;

/// Bytes of a text.
pub type Span = Range<usize>;

pub fn span(node: &impl Spanned) -> Span {
    node.span().byte_range()
}

pub fn encloses(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// An identifier without its `r#`.
pub fn name(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| anyhow!("cannot parse line {}: {error}", error.span().start().line))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// A literal or a lifetime.
    Literal,
    Punctuation,
    /// An opening bracket, with the number of tokens up to its closing one.
    Open(usize),
    Close,
}

#[derive(Clone)]
pub struct Token<'a> {
    /// A word comes without its `r#`.
    pub text: &'a str,
    pub at: Span,
    pub kind: Kind,
}

/// The tokens in order, macro bodies included and comments of all kinds left out. `::`, `..` and `->` are one each.
pub fn lex(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut unclosed, mut end) = (Vec::<Token>::new(), Vec::new(), 0);
    for lexeme in rustc_lexer::tokenize(text) {
        let mut at = end..end + lexeme.len;
        end = at.end;
        let kind = match lexeme.kind {
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. } => continue,
            TokenKind::Ident | TokenKind::RawIdent => Kind::Word,
            TokenKind::Literal { .. } | TokenKind::Lifetime { .. } => Kind::Literal,
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => {
                unclosed.push(tokens.len());
                Kind::Open(0)
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                if let Some(open) = unclosed.pop() {
                    tokens[open].kind = Kind::Open(tokens.len() - open);
                }
                Kind::Close
            }
            _ => {
                let first_half = tokens.pop_if(|last| matches!(&text[last.at.start..end], "::" | ".." | "->"));
                at.start = first_half.map_or(at.start, |half| half.at.start);
                Kind::Punctuation
            }
        };
        let prefix = if lexeme.kind == TokenKind::RawIdent { "r#".len() } else { 0 };
        tokens.push(Token { text: &text[at.start + prefix..end], at, kind });
    }
    tokens
}

/// Questions about a run of tokens.
pub trait Tokens<'a> {
    /// The text `distance` tokens from `index`, or nothing past either end.
    fn near(&self, index: usize, distance: isize) -> &'a str;
    /// What the bracket at `open` holds. Nothing if that is no opening bracket.
    fn inside(&self, open: usize) -> &[Token<'a>];
    /// The tokens that start within `at`.
    fn within(&self, at: &Span) -> &[Token<'a>];
    /// The comma-separated parts.
    fn arguments(&self) -> Vec<&[Token<'a>]>;
    /// The arguments of a call of the macro named at `index`.
    fn macro_call(&self, index: usize) -> Option<&[Token<'a>]>;
}

impl<'a> Tokens<'a> for [Token<'a>] {
    fn near(&self, index: usize, distance: isize) -> &'a str {
        index.checked_add_signed(distance).and_then(|index| self.get(index)).map_or("", |token| token.text)
    }

    fn inside(&self, open: usize) -> &[Token<'a>] {
        match self.get(open) {
            Some(&Token { kind: Kind::Open(length), .. }) => self.get(open + 1..open + length).unwrap_or_default(),
            _ => &[],
        }
    }

    fn within(&self, at: &Span) -> &[Token<'a>] {
        let first_from = |byte: usize| self.partition_point(|token| token.at.start < byte);
        &self[first_from(at.start)..first_from(at.end)]
    }

    fn arguments(&self) -> Vec<&[Token<'a>]> {
        let mut depth = 0;
        let parts = self.split(|token| {
            depth += i32::from(matches!(token.kind, Kind::Open(_))) - i32::from(token.kind == Kind::Close);
            depth == 0 && token.text == ","
        });
        parts.filter(|part| !part.is_empty()).collect()
    }

    fn macro_call(&self, index: usize) -> Option<&[Token<'a>]> {
        let is_call = self[index].kind == Kind::Word && self.near(index, 1) == "!" && self.near(index, -1) != "$";
        (is_call && matches!(self.near(index, 2), "(" | "[" | "{")).then(|| self.inside(index + 2))
    }
}

/// From the first token to the last.
pub fn extent(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.at.start..last.at.end)
}

/// Changes to one text. A change that starts inside a wider one is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Span, String)>);

impl Edits {
    pub fn replace(&mut self, at: Span, with: impl Into<String>) {
        self.0.push((at, with.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Removes `at`, with its lines if it has them to itself.
    pub fn remove(&mut self, text: &str, at: Span) {
        let blanks = [' ', '\t'];
        let (before, after) = (text[..at.start].trim_end_matches(blanks), text[at.end..].trim_start_matches(blanks));
        let end = text.len() - after.len();
        let is_alone = (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n');
        self.replace(if is_alone { before.len()..end + 1 } else { at }, "");
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(at, _)| (at.start, !at.is_empty(), Reverse(at.end)));
        let (mut edited, mut done) = (String::new(), 0);
        for (at, with) in self.0 {
            if at.start >= done {
                edited += &text[done..at.start];
                edited += &with;
                done = at.end;
            }
        }
        edited + &text[done..]
    }
}
