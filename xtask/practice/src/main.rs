//! What `cargo xtask` builds and starts for these commands.

fn main() -> std::process::ExitCode {
    board_run::command::main::<board_practice::Practice>("cargo xtask", std::env::args_os().skip(1).collect())
}
