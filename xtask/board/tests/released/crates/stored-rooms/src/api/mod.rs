//! Every public item that the second release added. `solve` calls this, so the bundle must hold it all too.

mod boards;
mod searches;
mod text;
mod traits;

pub fn check() -> board_core::Outcome {
    traits::check();
    boards::check()?;
    searches::check()?;
    text::check()
}
