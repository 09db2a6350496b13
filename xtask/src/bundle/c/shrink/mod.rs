//! The printed code and the runtime that it needs, in as few bytes as C allows.

mod macros;
mod names;
mod runtime;
mod tokens;

use super::print::Printed;
use tokens::Token;

pub fn shrink(printed: &Printed) -> String {
    let code = tokens::split(&printed.code);
    let runtime = runtime::needed_by(&code, &printed.regions);
    // The runtime gets no macros, as the C library's own may need to see their parentheses.
    let code = macros::abbreviate(&code, &runtime);
    let mut file: Vec<Token> = [runtime, code].concat();
    names::shorten(&mut file);
    let includes: String = tokens::headers(&file).iter().map(|header| format!("#include<{header}>\n")).collect();
    includes + &tokens::join(&file)
}
