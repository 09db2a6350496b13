//! The space between tokens. Nothing here looks inside a token, so string literals stay as they are.

use super::tokens::{lex, lex_with, Comments, Kind, Token};
use rustc_lexer::TokenKind;

const SPACES_IN_A_TAB: usize = 4;
const WIDEST_COMPACT_LINE: usize = 1000;

/// Drops docs and needless blank lines, and indents with tabs, which are a quarter of the bytes.
pub fn tidy(text: &str, comments: Comments) -> String {
    respace(text, &lex_with(text, comments), |left, gap, right, tidied| {
        let Some((_, margin)) = gap.rsplit_once('\n') else {
            if !gap.is_empty() {
                tidied.push(' ');
            }
            return;
        };
        let is_at_bracket = left.is_opening() || right.kind == Kind::Close;
        *tidied += if gap.contains("\n\n") && !is_at_bracket { "\n\n" } else { "\n" };
        *tidied += &"\t".repeat(indentation_level(margin));
    })
}

fn indentation_level(margin: &str) -> usize {
    let blanks = margin.chars().take_while(|symbol| matches!(symbol, ' ' | '\t'));
    blanks.map(|blank| if blank == ' ' { 1 } else { SPACES_IN_A_TAB }).sum::<usize>() / SPACES_IN_A_TAB
}

/// Changes the margin of each line that starts with a token or a comment.
pub fn reindent(text: &str, change: impl Fn(&str) -> String) -> String {
    let mut indented = change("");
    let mut rest = text;
    for lexeme in rustc_lexer::tokenize(text) {
        let written = &rest[..lexeme.len];
        rest = &rest[lexeme.len..];
        match written.rsplit_once('\n') {
            Some((ends, margin)) if lexeme.kind == TokenKind::Whitespace => {
                indented.extend([ends, "\n", &change(margin)]);
            }
            _ => indented += written,
        }
    }
    indented
}

/// Keeps only the gaps that part two tokens, and enough line ends for an editor to cope.
pub fn compact(text: &str) -> String {
    let mut column = 0;
    respace(text, &lex(text), |left, gap, right, compacted| {
        let needs_blank = !gap.is_empty() && would_fuse(left, right);
        let may_break = !gap.is_empty() || is_divider(left);
        column += left.text.len() + usize::from(needs_blank);
        if may_break && column + right.text.len() > WIDEST_COMPACT_LINE {
            compacted.push('\n');
            column = 0;
        } else if needs_blank {
            compacted.push(' ');
        }
    })
}

fn would_fuse(left: &Token, right: &Token) -> bool {
    if is_divider(left) || is_divider(right) {
        return false;
    }
    let are_alike = (left.kind == Kind::Punctuation) == (right.kind == Kind::Punctuation);
    // `1 .max(2)` and `a #b` would lex differently when joined.
    are_alike || left.kind == Kind::Literal || right.text == "#"
}

fn is_divider(token: &Token) -> bool {
    token.is_opening() || token.kind == Kind::Close || matches!(token.text, "," | ";")
}

/// Copies `tokens`. `fill` sees each gap with the tokens on either side, and writes what takes its place.
fn respace(text: &str, tokens: &[Token], mut fill: impl FnMut(&Token, &str, &Token, &mut String)) -> String {
    let mut result = String::new();
    let mut previous: Option<&Token> = None;
    for token in tokens {
        if let Some(left) = previous {
            fill(left, &text[left.at.end..token.at.start], token, &mut result);
        }
        result += &text[token.at.clone()];
        previous = Some(token);
    }
    result + "\n"
}
