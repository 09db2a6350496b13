//! The command `test`.

mod test;

pub use test::harness::Harness;
pub use test::Test;
