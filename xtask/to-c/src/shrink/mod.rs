//! The printed code and the runtime that it needs, in as few bytes as C allows.

mod macros;
mod names;
mod runtime;
mod tokens;

use super::print::Printed;

pub fn shrink(printed: &Printed) -> String {
    let code = tokens::split(&printed.code);
    let runtime = runtime::needed_by(&code, printed.words);
    let mut file = macros::abbreviate(&[runtime, code].concat());
    names::shorten(&mut file);
    tokens::includes(&file) + &tokens::join(&file)
}
