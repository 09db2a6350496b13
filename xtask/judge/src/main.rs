//! What `cargo xtask` builds and starts for `judge` and `stress`.

#[derive(clap::Subcommand)]
enum Command {
    Judge(board_judge::Judge),
    Stress(board_judge::Stress),
}

fn main() -> std::process::ExitCode {
    board_run::command::main(|command| match command {
        Command::Judge(judge) => judge.run(),
        Command::Stress(stress) => stress.run(),
    })
}
