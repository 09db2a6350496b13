//! Makes a test of each case in `tests/NAME`, for plain `cargo test` and `cargo insta`.
//!
//! xtask's manifest points here for all the programs. A problem's own may do so for that problem alone.
//! `cargo xtask test` runs the same cases itself, and never this file.

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let mut xtask = Command::new(env!("CARGO"));
    xtask.args(["--quiet", "xtask"]);
    if let Some(already_built) = option_env!("CARGO_BIN_EXE_xtask") {
        xtask = Command::new(already_built);
    }
    xtask.args(["harness", env!("CARGO_PKG_NAME"), "--"]).args(env::args_os().skip(1));
    xtask.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(""));
    if xtask.status().expect("xtask should start").success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
