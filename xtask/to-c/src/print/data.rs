//! The first contents of memory as string literals, which `start` in the runtime unpacks.
//!
//! A digit is a character from `#` on, less that. There are two modes, and the first is text.
//!
//! | Characters | Stand for |
//! |---|---|
//! | ` ` to `w`, in text | that byte |
//! | ` ` to `w`, in numbers | the bytes from 0 on |
//! | `x` | a change of mode |
//! | `y` and a digit | that many zeros |
//! | `z` and three digits | a copy of earlier bytes: how many, then in base 90 how far back |
//! | one of `{\|}~` and a digit | any byte, in base 64 |

use std::collections::HashMap;

/// C89 promises 509 characters, in a literal and on a line.
const LONGEST_LITERAL: usize = 480;

const BASE: usize = 90;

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
    let mut places_of = HashMap::<&[u8], Vec<usize>>::new();
    let (mut pieces, mut next_piece) = (Vec::new(), 0);
    for place in 0..bytes.len() {
        let rest = &bytes[place..bytes.len().min(place + BASE)];
        let earlier = places_of.entry(&rest[..rest.len().min(SHORTEST_COPY)]).or_default();
        if place == next_piece {
            let zeros = rest.iter().take_while(|&&byte| byte == 0).count();
            let shared = |&start: &usize| rest.iter().zip(&bytes[start..]).take_while(|(a, b)| a == b).count();
            let near = earlier.iter().rev().take(LOOK_BACK).filter(|&start| place - start < BASE * BASE);
            let (length, start) = near.map(|start| (shared(start), *start)).max().unwrap_or_default();
            let (piece, length) = if length >= SHORTEST_COPY && length > zeros + 2 {
                (Piece::Copy { length, distance: place - start }, length)
            } else if zeros >= FEWEST_ZEROS {
                (Piece::Zeros(zeros), zeros)
            } else {
                (Piece::Byte(rest[0]), 1)
            };
            pieces.push(piece);
            next_piece += length;
        }
        earlier.push(place);
    }
    pieces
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
        let digit = |value: usize| b'#' + value as u8;
        match (piece, self) {
            (&Piece::Byte(byte @ b' '..=b'w'), Self::Text) => vec![byte],
            (&Piece::Byte(byte), Self::Numbers) if byte <= b'w' - b' ' => vec![b' ' + byte],
            (&Piece::Byte(byte), _) => vec![b'{' + byte / 64, digit(usize::from(byte % 64))],
            (&Piece::Zeros(count), _) => vec![b'y', digit(count)],
            (&Piece::Copy { length, distance }, _) => {
                vec![b'z', digit(length), digit(distance / BASE), digit(distance % BASE)]
            }
        }
    }
}

fn push_escaped(symbol: u8, literal: &mut String) {
    let would_start_a_trigraph = symbol == b'?' && literal.ends_with('?');
    if symbol == b'"' || symbol == b'\\' || would_start_a_trigraph {
        literal.push('\\');
    }
    literal.push(symbol.into());
}
