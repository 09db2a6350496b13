//! Which `//` comments belong to a piece of code.

use super::tokens::{is_plain_comment, Token};
use super::{line_before, Span};
use rustc_lexer::TokenKind;

/// `at` with the comments on the lines directly above it and at the end of its last line, unless it shares its line.
/// `tokens` are those of `text`.
pub fn with_comments(text: &str, tokens: &[Token], at: Span) -> Span {
    if !line_before(text, at.start).trim().is_empty() {
        return at;
    }
    let earlier = &tokens[..tokens.partition_point(|token| token.at.start < at.start)];
    let gap_start = earlier.last().map_or(0, |token| token.at.end);
    with_trailing_comment(text, start_of_last_comments(text, gap_start..at.start)..at.end)
}

pub fn with_trailing_comment(text: &str, at: Span) -> Span {
    let rest_of_line = text[at.end..].split('\n').next().unwrap_or_default();
    if is_plain_comment(rest_of_line.trim_start()) {
        at.start..at.end + rest_of_line.len()
    } else {
        at
    }
}

/// Where the unbroken lines of comment that end `gap` start, or its end if there are none.
fn start_of_last_comments(text: &str, gap: Span) -> usize {
    let mut first = None;
    let mut end = gap.start;
    for lexeme in rustc_lexer::tokenize(&text[gap.clone()]) {
        let start = end;
        end += lexeme.len;
        let written = &text[start..end];
        if is_plain_comment(written) && line_before(text, start).trim().is_empty() {
            first = first.or(Some(start));
        } else if lexeme.kind != TokenKind::Whitespace || written.matches('\n').count() > 1 {
            first = None;
        }
    }
    first.unwrap_or(gap.end)
}
