//! Rewrites within one function that keep its meaning and shorten its C.

mod algebra;
mod fold;
mod frame;
mod jumps;
mod locals;
mod unused;
mod webs;

use super::tree::Function;

pub use algebra::simplify as expressions;
pub use jumps::tidy as jumps;
pub use unused::remove as unused_values;

/// Readies a function for pruning. Every call is still the whole of its statement's expression afterwards.
pub fn prepare(function: &mut Function) {
    jumps::tidy(function);
    webs::split(function);
    algebra::simplify(function);
}

pub fn finish(function: &mut Function) {
    frame::find(function);
    loop {
        let length = function.body.len();
        unused::remove(function);
        fold::single_uses(function);
        algebra::simplify(function);
        jumps::tidy(function);
        if function.body.len() >= length {
            break;
        }
    }
    locals::share(function);
    jumps::tidy(function);
}
