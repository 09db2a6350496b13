//! What `cargo xtask` builds and starts for `bundle`.

fn main() -> std::process::ExitCode {
    board_run::command::main::<board_bundle::Bundling>("cargo xtask", std::env::args_os().skip(1).collect())
}
