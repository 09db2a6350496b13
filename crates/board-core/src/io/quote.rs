//! Text in quotation marks, safe to show at a terminal.

/// `text` as `{:?}` shows it, without the Unicode tables that would add 6,000 bytes to a C bundle.
///
/// Users' snapshots hold these messages, so what is escaped must not change.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = String::from("\"");
    for symbol in text.chars() {
        if symbol == '\0' {
            quoted.push_str("\\0");
        } else if is_escaped(symbol) {
            quoted.extend(symbol.escape_default());
        } else {
            quoted.push(symbol);
        }
    }
    quoted.push('"');
    quoted
}

fn is_escaped(symbol: char) -> bool {
    let code = u32::from(symbol);
    let is_in = |ranges: &[(u32, u32)]| ranges.iter().any(|&(first, last)| first <= code && code <= last);
    matches!(symbol, '"' | '\\') || is_in(INVISIBLE) || is_in(MARKS_AND_GAPS)
}

/// Controls, spaces, format characters, variation selectors and private use, each range with both its ends.
#[rustfmt::skip]
const INVISIBLE: &[(u32, u32)] = &[
    (0x0, 0x1F), (0x7F, 0xA0), (0xAD, 0xAD), (0x61C, 0x61C), (0x890, 0x891), (0x8E2, 0x8E2), (0x1680, 0x1680),
    (0x17B4, 0x17B5), (0x180B, 0x180F), (0x2000, 0x200F), (0x2028, 0x202F), (0x205F, 0x206F), (0x3000, 0x3000),
    (0xE000, 0xF8FF), (0xFDD0, 0xFDEF), (0xFE00, 0xFE0F), (0xFEFD, 0xFF00), (0xFFEF, 0xFFFB), (0xFFFE, 0xFFFF),
    (0x110BD, 0x110BD), (0x110CD, 0x110CD), (0x13430, 0x13440), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A),
    (0x40000, 0x10FFFF),
];

/// Combining marks and unassigned codes: those of symbols and kana, and all below U+0800, which text in an older
/// encoding such as GBK hits by chance. Other scripts' marks are shown as they are.
#[rustfmt::skip]
const MARKS_AND_GAPS: &[(u32, u32)] = &[
    (0x300, 0x36F), (0x378, 0x379), (0x380, 0x383), (0x38B, 0x38B), (0x38D, 0x38D), (0x3A2, 0x3A2), (0x483, 0x489),
    (0x530, 0x530), (0x557, 0x558), (0x58B, 0x58C), (0x590, 0x5BD), (0x5BF, 0x5BF), (0x5C1, 0x5C2), (0x5C4, 0x5C5),
    (0x5C7, 0x5CF), (0x5EB, 0x5EE), (0x5F5, 0x605), (0x610, 0x61A), (0x64B, 0x65F), (0x670, 0x670), (0x6D6, 0x6DD),
    (0x6DF, 0x6E4), (0x6E7, 0x6E8), (0x6EA, 0x6ED), (0x70E, 0x70F), (0x711, 0x711), (0x730, 0x74C), (0x7A6, 0x7B0),
    (0x7B2, 0x7BF), (0x7EB, 0x7F3), (0x7FB, 0x7FD), (0x20D0, 0x20FF), (0x302A, 0x302F), (0x3097, 0x309A),
    (0xFE1A, 0xFE2F), (0xFF9E, 0xFF9F),
];

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_quoted_as_std_does(symbols: impl Iterator<Item = char>) {
        for symbol in symbols {
            let text = format!("a{symbol}");
            assert_eq!(quote(&text), format!("{text:?}"));
        }
    }

    #[test]
    fn common_scripts_and_punctuation_are_quoted_as_std_does() {
        assert_quoted_as_std_does('\0'..='\u{7FF}');
        assert_quoted_as_std_does('\u{2000}'..='\u{2071}');
        assert_quoted_as_std_does('\u{3041}'..='\u{30FF}');
        assert_quoted_as_std_does('\u{4E00}'..='\u{9FFF}');
        assert_quoted_as_std_does('\u{FEFF}'..='\u{FFBE}');
        assert_quoted_as_std_does("\u{FFFD}😀\u{FE0F}\u{E000}\u{E0041}\u{10FFFF}".chars());
    }

    #[test]
    fn nothing_is_escaped_that_std_shows() {
        let ranges = INVISIBLE.iter().chain(MARKS_AND_GAPS);
        let codes = ranges.flat_map(|&(first, last)| (first..=last).take(1000).chain([last]));
        assert_quoted_as_std_does(codes.filter_map(char::from_u32));
    }
}
