//! The shortest names for the most frequent.

use super::tokens::Token;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashMap;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub const ONE_LETTER_NAMES: usize = LETTERS.len();

/// Keywords of C or C++, and what `math.h` may declare.
const TAKEN: [&str; 11] = ["do", "if", "or", "j0", "j1", "jn", "y0", "y1", "yn", "u8", "PI"];

pub fn shorten(tokens: &mut [Token]) {
    let counts = tokens.iter().filter(|token| matches!(token, Token::Name(_))).cloned().counts();
    let by_frequency = counts.into_iter().sorted_by_key(|(name, count)| (Reverse(*count), name.clone()));
    let renamed: HashMap<Token, String> = by_frequency.map(|(name, _)| name).zip(short_names()).collect();
    for token in tokens {
        if let Some(name) = renamed.get(token) {
            *token = Token::Name(name.clone());
        }
    }
}

/// After those of two characters come a letter and a number from 100, which no header uses.
fn short_names() -> impl Iterator<Item = String> {
    let seconds = LETTERS.chars().chain('0'..='9').chain(['_']).map(String::from);
    let endings = std::iter::once(String::new()).chain(seconds).chain((100..).map(|number: u32| number.to_string()));
    let names = endings.flat_map(|ending| LETTERS.chars().map(move |letter| format!("{letter}{ending}")));
    names.filter(|name| !TAKEN.contains(&name.as_str()))
}
