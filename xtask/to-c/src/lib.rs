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
mod tree;

use anyhow::Result;

pub use read::ENTRY;

/// `memory_limit` is in bytes.
pub fn translate(wasm: &[u8], memory_limit: u64) -> Result<String> {
    let mut program = read::program(wasm)?;
    program.functions.values_mut().for_each(simplify::prepare);
    prune::unneeded(&mut program);
    program.functions.values_mut().for_each(simplify::finish);
    prune::duplicates(&mut program);
    let printed = print::program(program, memory_limit)?;
    Ok(shrink::shrink(&printed))
}
