//! How far a long job has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It shows only on a terminal, and goes when it is dropped.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}").expect("the template is valid");
    ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear)
}
