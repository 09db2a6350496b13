//! What `cargo xtask` builds and starts for `show`.

#[derive(clap::Subcommand)]
enum Command {
    Show(board_show::Show),
}

fn main() -> std::process::ExitCode {
    board_run::command::main(|Command::Show(show)| show.run())
}
