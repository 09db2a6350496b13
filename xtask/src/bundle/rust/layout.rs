//! The space between tokens. Nothing here looks inside a token, so string literals stay as they are.

use super::source::{lex, Kind, Token};

/// `text` with each gap replaced by what `fill` makes of it and the tokens on either side.
fn respace(text: &str, mut fill: impl FnMut(&Token, &str, &Token) -> String) -> String {
    let tokens = lex(text);
    let mut result: String = tokens.first().map_or("", |first| &text[first.at.clone()]).into();
    for (left, right) in tokens.iter().zip(tokens.iter().skip(1)) {
        result += &fill(left, &text[left.at.end..right.at.start], right);
        result += &text[right.at.clone()];
    }
    result + "\n"
}

/// Drops comments and needless blank lines, and indents with tabs, which are a quarter of the bytes.
pub fn tidy(text: &str) -> String {
    respace(text, |left, gap, right| {
        let Some((_, margin)) = gap.rsplit_once('\n') else { return if gap.is_empty() { "" } else { " " }.into() };
        let blanks = margin.chars().map_while(|blank| [(' ', 1), ('\t', 4)].into_iter().find(|it| it.0 == blank));
        let levels = blanks.map(|(_, width)| width).sum::<usize>() / 4;
        let is_at_bracket = matches!(left.kind, Kind::Open(_)) || right.kind == Kind::Close;
        let line_ends = if gap.contains("\n\n") && !is_at_bracket { "\n\n" } else { "\n" };
        format!("{line_ends}{}", "\t".repeat(levels))
    })
}

/// Keeps only the gaps that part two tokens, and enough line ends for an editor to cope.
pub fn compact(text: &str) -> String {
    let mut column = 0;
    respace(text, |left, gap, right| {
        let is_divider = |token: &Token| matches!(token.kind, Kind::Open(_) | Kind::Close) || ",;".contains(token.text);
        let is_mark = |token: &Token| token.kind == Kind::Punctuation;
        // `1 .max(2)` and `a #b` would lex differently when joined.
        let would_fuse = is_mark(left) == is_mark(right) || left.kind == Kind::Literal || right.text == "#";
        let is_needed = !gap.is_empty() && would_fuse && !is_divider(left) && !is_divider(right);
        column += left.text.len() + usize::from(is_needed);
        if column + right.text.len() > 140 && (!gap.is_empty() || is_divider(left)) {
            column = 0;
            return "\n".into();
        }
        if is_needed { " " } else { "" }.into()
    })
}
