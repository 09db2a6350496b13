//! What a user at a terminal sees during a slow stage.

use board_run::console;
use board_run::workspace::Program;
use indicatif::{ProgressBar, ProgressFinish};
use std::time::Duration;

/// Shows `stage` until `work` ends, which must print nothing.
pub fn during<T>(program: Program, stage: &str, work: impl FnOnce() -> T) -> T {
    if !console::is_terminal() {
        return work();
    }
    let message = format!("{}: {stage}", program.name());
    let spinner = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    work()
}
