//! The first contents of memory as string literals, in which text stays legible and zeros are short.
//!
//! | Characters | Stand for |
//! |---|---|
//! | `^` | three zero bytes |
//! | `` ` `` | one zero byte |
//! | one of `{\|}~`, then another | a byte: its top two bits count from `{`, and the rest from `0` |
//! | any other | itself |

/// C89 promises 509 characters, in a literal and on a line.
const LONGEST_LITERAL: usize = 480;

pub fn literals(mut bytes: &[u8]) -> Vec<String> {
    let mut literals = Vec::new();
    while !bytes.is_empty() {
        let mut literal = String::new();
        while !bytes.is_empty() && literal.len() < LONGEST_LITERAL {
            bytes = &bytes[encode_start(bytes, &mut literal)..];
        }
        literals.push(format!("\"{literal}\""));
    }
    literals
}

/// Returns how many bytes it took.
fn encode_start(bytes: &[u8], literal: &mut String) -> usize {
    if bytes.starts_with(&[0; 3]) {
        literal.push('^');
        return 3;
    }
    match bytes[0] {
        0 => literal.push('`'),
        byte @ b' '..=b'z' if byte != b'^' && byte != b'`' => push_escaped(byte, literal),
        byte => {
            push_escaped(b'{' + byte / 64, literal);
            push_escaped(b'0' + byte % 64, literal);
        }
    }
    1
}

fn push_escaped(symbol: u8, literal: &mut String) {
    let would_start_a_trigraph = symbol == b'?' && literal.ends_with('?');
    if symbol == b'"' || symbol == b'\\' || would_start_a_trigraph {
        literal.push('\\');
    }
    literal.push(symbol.into());
}
