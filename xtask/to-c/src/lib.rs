//! WebAssembly in, one portable C file out. It knows nothing of Cargo or of problems.
//!
//! The stages are `read`, `prune`, `simplify`, `print` and `shrink`. Those in the middle work on a `tree`.

mod expr;
mod flow;
mod print;
mod prune;
mod read;
mod shrink;
mod simplify;
#[cfg(test)]
mod tests;
mod tree;

use anyhow::Result;

pub use read::ENTRY;

/// The module must export [`ENTRY`], and keep its relocations and its functions' names.
pub fn translate(wasm: &[u8]) -> Result<String> {
    Ok(shrink::shrink(&with_long_names(wasm)?))
}

/// The C before it is shrunk, and without the runtime.
fn with_long_names(wasm: &[u8]) -> Result<String> {
    let mut program = read::program(wasm)?;
    program.functions.values_mut().for_each(simplify::prepare);
    prune::unneeded(&mut program);
    program.functions.values_mut().for_each(simplify::finish);
    print::program(program)
}
