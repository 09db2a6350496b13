//! Every public item of board-core 0.1.0. `solve` calls this, so the bundle must hold it all too.

mod answers;
mod signatures;
mod traits;

pub fn check() -> board_core::Outcome {
    signatures::check();
    traits::check();
    answers::check()
}
