//! Bundles each program once, on every core.

use anyhow::Result;
use board_run::interrupt;
use board_run::process::own_binary;
use board_run::workspace::Program;
use std::num::NonZero;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::{mpsc, Mutex};
use std::{env, iter, thread};

/// If this variable names a compiler, the bundles must also build with it, and fit Codeforces.
const OLDEST_RUSTC: &str = "OLDEST_RUSTC";

/// How each `bundle` ended, by the program's name. The files go to `scratch`.
pub fn try_all<'a>(programs: &[Program<'a>], scratch: &Path) -> Result<Vec<(Program<'a>, Output)>> {
    // Namesakes take turns, as Cargo gives their executables one path.
    let waiting = Mutex::new(programs.chunk_by(|a, b| a.name() == b.name()));
    let next = || waiting.lock().expect("nothing panics while it is held").next();
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                for &program in iter::from_fn(next).flatten() {
                    let _ = sender.send(bundle(program, scratch).map(|ended| (program, ended)));
                }
            });
        }
    });
    let mut all = finished.try_iter().collect::<Result<Vec<_>>>()?;
    all.sort_by_key(|(program, _)| program.name());
    Ok(all)
}

fn bundle(program: Program, scratch: &Path) -> Result<Output> {
    let file = scratch.join(&*program.package.name).join(format!("{}.rs", program.name()));
    let mut bundle = Command::new(own_binary()?);
    bundle.current_dir(program.folder()).env("CARGO_TARGET_DIR", program.workspace.target_folder());
    bundle.args(["bundle", program.name(), "--output"]).arg(file);
    if let Some(rustc) = env::var_os(OLDEST_RUSTC) {
        bundle.args(["--judge", "codeforces", "--rustc"]).arg(rustc);
    }
    interrupt::output(&mut bundle, Stdio::piped())
}
