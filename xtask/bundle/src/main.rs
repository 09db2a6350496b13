//! What `cargo xtask` builds and starts for `bundle`.

#[derive(clap::Subcommand)]
enum Command {
    Bundle(board_bundle::Bundle),
}

fn main() -> std::process::ExitCode {
    board_run::command::main(|Command::Bundle(bundle)| bundle.run())
}
