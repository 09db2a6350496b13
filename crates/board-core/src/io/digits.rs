//! The quick way to a number that is written plainly: one blank or line end, then up to ten characters.

use std::str::FromStr;

/// The gap, the longest number and the byte after it.
const WINDOW: usize = 12;

/// The plain number at the start of `text`, and where it ends. What follows it is not checked.
///
/// Only `FromStr` can make any `T`, and its loop is slow. With an arm for each length, the compiler unrolls that loop
/// and drops the checks that finding the end has made already.
#[inline(always)]
pub(super) fn plain_number<T: FromStr>(text: &str) -> Option<(T, usize)> {
    let end = end_of_digits(text.as_bytes());
    let parsed = match end {
        Some(2) => text[1..2].parse(),
        Some(3) => text[1..3].parse(),
        Some(4) => text[1..4].parse(),
        Some(5) => text[1..5].parse(),
        Some(6) => text[1..6].parse(),
        Some(7) => text[1..7].parse(),
        Some(8) => text[1..8].parse(),
        Some(9) => text[1..9].parse(),
        Some(10) => text[1..10].parse(),
        Some(11) => text[1..11].parse(),
        _ => return None,
    };
    parsed.ok().zip(end)
}

#[inline(always)]
fn end_of_digits(bytes: &[u8]) -> Option<usize> {
    // One range holds the minus and the digits. It also holds `.` and `/`, which `parse` refuses.
    let [b' ' | b'\n', b'-'..=b'9', rest @ ..] = bytes.get(..WINDOW)? else { return None };
    Some(2 + rest.iter().take_while(|byte| byte.is_ascii_digit()).count())
}
