//! The workspace's commands, a module each. `README.md` opens their manual.

mod bundle;
mod judge;
mod new;
mod output;
mod run;
mod show;
mod stress;
mod test;
mod text;
mod workspace;

use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

/// Test, judge and submit solutions to "fewest moves" problems.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", max_term_width = 120)]
enum Task {
    Test(test::Test),
    Bundle(bundle::Bundle),
    Judge(judge::Judge),
    Stress(stress::Stress),
    New(new::New),
    Show(show::Show),
    #[command(hide = true)]
    Harness(test::harness::Harness),
    /// Start and watch programs for another xtask
    #[command(hide = true)]
    Supervise,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test(task) => task.run(),
        Task::Bundle(task) => task.run(),
        Task::Judge(task) => task.run(),
        Task::Stress(task) => task.run(),
        Task::New(task) => task.run(),
        Task::Show(task) => task.run(),
        Task::Harness(task) => task.run(),
        Task::Supervise => run::process::serve(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if !error.is::<output::Closed>() {
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
    }
    ExitCode::FAILURE
}
