//! The first contents of memory as string literals, which `start` in the runtime unpacks.
//!
//! A digit is a character from `#` on, less that. A count is in base 90, with a `!` before each digit but its last.
//! There are two modes, and the first is text.
//!
//! | Characters | Stand for |
//! |---|---|
//! | ` ` to `w`, in text | that byte |
//! | ` ` to `w`, in numbers | the bytes from 0 on |
//! | `x` | a change of mode |
//! | `y` and a count | that many zeros |
//! | `z`, a count and two digits | a copy of that many bytes, from so far back in base 90 |
//! | one of `{\|}~` and a digit | any byte, in base 64 |

use std::collections::HashMap;

/// C89 promises 509 characters, in a literal and on a line.
const LONGEST_LITERAL: usize = 480;

const BASE: usize = 90;
const FARTHEST_COPY: usize = BASE * BASE - 1;

/// A shorter copy takes no fewer characters than its bytes do.
const SHORTEST_COPY: usize = 5;
const FEWEST_ZEROS: usize = 3;

/// How many earlier places to try for a copy, and how many bytes to look at before a change of mode.
const LOOK_BACK: usize = 50;
const LOOK_AHEAD: usize = 12;

enum Piece {
    Byte(u8),
    Zeros(usize),
    Copy { length: usize, distance: usize },
}

#[derive(Clone, Copy)]
enum Mode {
    Text,
    Numbers,
}

pub fn literals(bytes: &[u8]) -> Vec<String> {
    let pieces = pieces(bytes);
    let (mut literals, mut literal, mut mode) = (Vec::new(), String::new(), Mode::Text);
    for (place, piece) in pieces.iter().enumerate() {
        if mode.is_worth_leaving(&pieces[place..]) {
            mode = mode.other();
            literal.push('x');
        }
        for symbol in mode.spell(piece) {
            push_escaped(symbol, &mut literal);
        }
        if literal.len() >= LONGEST_LITERAL || place + 1 == pieces.len() {
            literals.push(format!("\"{literal}\""));
            literal.clear();
        }
    }
    literals
}

fn pieces(bytes: &[u8]) -> Vec<Piece> {
    let opening = |place: usize| &bytes[place..bytes.len().min(place + SHORTEST_COPY)];
    let mut places_of = HashMap::<&[u8], Vec<usize>>::new();
    let (mut pieces, mut place) = (Vec::new(), 0);
    while place < bytes.len() {
        let zeros = bytes[place..].iter().take_while(|&&byte| byte == 0).count();
        let (length, distance) = longest_copy(bytes, place, places_of.entry(opening(place)).or_default());
        let (piece, length) = if length >= SHORTEST_COPY && length > zeros + 2 {
            (Piece::Copy { length, distance }, length)
        } else if zeros >= FEWEST_ZEROS {
            (Piece::Zeros(zeros), zeros)
        } else {
            (Piece::Byte(bytes[place]), 1)
        };
        pieces.push(piece);
        let end = place + length;
        for passed in place.max(end.saturating_sub(FARTHEST_COPY))..end {
            places_of.entry(opening(passed)).or_default().push(passed);
        }
        place = end;
    }
    pieces
}

/// The length and distance of the best copy for `place` that starts at one of the `earlier` places.
fn longest_copy(bytes: &[u8], place: usize, earlier: &[usize]) -> (usize, usize) {
    let (mut longest, mut distance) = (0, 0);
    for &start in earlier.iter().rev().take(LOOK_BACK).take_while(|&start| place - start <= FARTHEST_COPY) {
        // This one look spares most of the walks along a long run.
        if bytes.get(place + longest) != Some(&bytes[start + longest]) {
            continue;
        }
        let length = bytes[place..].iter().zip(&bytes[start..]).take_while(|(a, b)| a == b).count();
        if length > longest {
            (longest, distance) = (length, place - start);
        }
    }
    (longest, distance)
}

impl Mode {
    fn other(self) -> Self {
        match self {
            Self::Text => Self::Numbers,
            Self::Numbers => Self::Text,
        }
    }

    /// Whether the other mode gains enough to pay for going there and back, before it loses anything.
    fn is_worth_leaving(self, coming: &[Piece]) -> bool {
        let mut gain = 0;
        for piece in coming.iter().take(LOOK_AHEAD) {
            gain += self.spell(piece).len() as isize - self.other().spell(piece).len() as isize;
            if gain <= 0 || gain >= 2 {
                break;
            }
        }
        gain >= 2
    }

    fn spell(self, piece: &Piece) -> Vec<u8> {
        match (piece, self) {
            (&Piece::Byte(byte @ b' '..=b'w'), Self::Text) => vec![byte],
            (&Piece::Byte(byte), Self::Numbers) if byte <= b'w' - b' ' => vec![b' ' + byte],
            (&Piece::Byte(byte), _) => vec![b'{' + byte / 64, digit(usize::from(byte % 64))],
            (&Piece::Zeros(count), _) => [vec![b'y'], digits(count)].concat(),
            (&Piece::Copy { length, distance }, _) => {
                [vec![b'z'], digits(length), vec![digit(distance / BASE), digit(distance % BASE)]].concat()
            }
        }
    }
}

fn digit(value: usize) -> u8 {
    b'#' + value as u8
}

fn digits(mut count: usize) -> Vec<u8> {
    let mut digits = vec![digit(count % BASE)];
    while count >= BASE {
        count /= BASE;
        digits.splice(..0, [b'!', digit(count % BASE)]);
    }
    digits
}

fn push_escaped(symbol: u8, literal: &mut String) {
    let would_start_a_trigraph = symbol == b'?' && literal.ends_with('?');
    if symbol == b'"' || symbol == b'\\' || would_start_a_trigraph {
        literal.push('\\');
    }
    literal.push(symbol.into());
}
