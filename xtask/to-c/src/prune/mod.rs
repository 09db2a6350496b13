//! Cuts across the whole program: what only a panic needs, and what nothing needs.

mod panics;
mod parameters;
mod reach;
mod slots;

use super::tree::Program;

/// Each call must be the whole of its statement's expression.
pub fn unneeded(program: &mut Program) {
    panics::shorten(program);
    reach::keep_reached(program);
    parameters::remove_unused(program);
    reach::keep_reached(program);
}
