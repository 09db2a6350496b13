//! What `cargo xtask` builds and starts for `new`.

#[derive(clap::Subcommand)]
enum Command {
    New(board_new::New),
}

fn main() -> std::process::ExitCode {
    board_run::command::main(|Command::New(new)| new.run())
}
