//! Answers as text.

use super::output::Writer;
use std::fmt::{self, Alignment, Display};
use std::io::{self, Write};

/// Displays an answer, or `otherwise` if there is none. A precision rounds a number, and leaves a word whole.
///
/// ```
/// # use board_core::answer_or;
/// assert_eq!(format!("{} {}", answer_or(Some(7), -1), answer_or(None::<u32>, "NO")), "7 NO");
/// assert_eq!(format!("{:.2} {:.2}", answer_or(Some(0.5), "never"), answer_or(None::<f64>, "never")), "0.50 never");
/// ```
pub fn answer_or(answer: Option<impl Display>, otherwise: impl Display) -> impl Display {
    AnswerOr { answer, otherwise }
}

struct AnswerOr<A, B> {
    answer: Option<A>,
    otherwise: B,
}

impl<A: Display, B: Display> Display for AnswerOr<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.answer {
            Some(answer) => fmt_whole(answer, f),
            None => fmt_whole(&self.otherwise, f),
        }
    }
}

/// As `value.fmt(f)`, where a precision does not cut a word short.
fn fmt_whole(value: &impl Display, f: &mut fmt::Formatter) -> fmt::Result {
    // No number is rounded to nothing.
    let would_be_cut = f.precision().is_some() && format!("{value:.0}").is_empty();
    if !would_be_cut {
        return value.fmt(f);
    }
    let word = value.to_string();
    let room = f.width().unwrap_or(0).saturating_sub(word.chars().count());
    let before = match f.align() {
        Some(Alignment::Right) => room,
        Some(Alignment::Center) => room / 2,
        _ => 0,
    };
    let fill = f.fill().to_string();
    write!(f, "{}{word}{}", fill.repeat(before), fill.repeat(room - before))
}

/// Writes one line of whole numbers parted by blanks, with `otherwise` for each that is missing.
///
/// It is quicker than `write!`, which matters for a whole table.
///
/// ```
/// let mut output = Vec::new();
/// board_core::write_row(&mut output, [Some(0), None, Some(120), Some(-7)], "-1")?;
/// assert_eq!(output, b"0 -1 120 -7\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_row<T: TryInto<u64> + Display + Copy>(
    output: &mut Writer,
    numbers: impl IntoIterator<Item = Option<T>>,
    otherwise: &str,
) -> io::Result<()> {
    const BATCH: usize = 4096;
    let mut text = Vec::with_capacity(2 * BATCH);
    for number in numbers {
        if text.len() > BATCH {
            output.write_all(&text)?;
            text.clear();
        }
        match number {
            Some(number) => match number.try_into() {
                Ok(number) => push_digits(&mut text, number),
                Err(_) => write!(text, "{number}")?,
            },
            None => text.extend_from_slice(otherwise.as_bytes()),
        }
        text.push(b' ');
    }
    // The line end takes the place of the last blank.
    text.pop();
    text.push(b'\n');
    output.write_all(&text)
}

#[inline]
fn push_digits(text: &mut Vec<u8>, mut number: u64) {
    let start = text.len();
    let end = start + number.checked_ilog10().unwrap_or(0) as usize + 1;
    // Room of a fixed length is quicker to make, and `u64::MAX` has 20 digits.
    text.extend_from_slice(&[0; 20]);
    text.truncate(end);
    for digit in text[start..].iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
