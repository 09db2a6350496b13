//! The printed code and the runtime that it needs, in as few bytes as C allows.

mod macros;
mod names;
mod runtime;
mod tokens;

pub fn shrink(printed: &str) -> String {
    let code = tokens::split(printed);
    let runtime = runtime::needed_by(&code);
    let mut file = macros::abbreviate(&[runtime, code].concat());
    names::shorten(&mut file);
    tokens::includes(&file) + &tokens::join(&file)
}
