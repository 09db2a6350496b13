//! Rust source as text. Every stage edits ranges of the original, so that no printer can garble it.

pub mod comments;
pub mod edits;
pub mod imports;
pub mod items;
pub mod layout;
pub mod macro_modules;
pub mod tokens;

use anyhow::{anyhow, Result};
use std::ops::Range;
use syn::spanned::Spanned;

/// Bytes of a text.
pub type Span = Range<usize>;

/// This walks the whole node, so ask once.
pub fn span(node: &impl Spanned) -> Span {
    node.span().byte_range()
}

pub fn encloses(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub fn overlap(one: &Span, other: &Span) -> bool {
    one.start < other.end && other.start < one.end
}

/// An identifier without its `r#`.
pub fn name(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| anyhow!("cannot parse line {}: {error}", error.span().start().line))
}

pub fn find_attribute<'a>(attributes: &'a [syn::Attribute], name: &str) -> Option<&'a syn::Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

/// What stands before the byte `at` on its line.
pub fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}
