//! Which files a program under test must leave alone.

use crate::case::Case;
use crate::find;
use anyhow::Result;
use board_run::paths;
use board_run::process::Guard;
use board_run::runnable::is_a_program;
use itertools::Itertools;
use std::path::PathBuf;

/// Those of `cases`, of the cases beside them and of those in the current folder, and `more`.
pub fn over<'a>(cases: impl IntoIterator<Item = &'a Case>, more: Option<PathBuf>) -> Result<Guard> {
    let cases = cases.into_iter().collect_vec();
    let files = cases.iter().flat_map(|case| case.files()).collect_vec();
    let here = paths::current_folder();
    let folders = files.iter().filter_map(|file| file.parent()).chain([here.as_path()]).unique();
    let nearby = folders.flat_map(find::files_at_the_top_of);
    let mut others = nearby.chain(cases.iter().map(|case| case.snapshot())).chain(more).collect_vec();
    // The `a.out` beside `a.in` may be what a compiler made.
    others.retain(|file| file.is_file() && !is_a_program(file));
    Guard::new(files.into_iter().chain(&others))?.warn_if_weak()
}
