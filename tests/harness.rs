//! Makes a test of each case in `tests/NAME`, for plain `cargo test` and `cargo insta`. xtask does the work.
//!
//! xtask's manifest points here for all the programs. A problem's own may do so for that problem alone.

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    // `cargo xtask test` has run them itself.
    if env::var_os("XTASK_CASES_ARE_DONE").is_some() {
        return ExitCode::SUCCESS;
    }
    let mut xtask = match env::var_os("XTASK") {
        Some(binary) => Command::new(binary),
        None => {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["--quiet", "xtask"]);
            cargo
        }
    };
    xtask.args(["harness", env!("CARGO_PKG_NAME"), "--"]).args(env::args_os().skip(1));
    xtask.current_dir(env!("CARGO_MANIFEST_DIR"));
    xtask.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(""));
    if xtask.status().expect("xtask should start").success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
