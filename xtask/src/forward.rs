//! Hands the command line to another of the commands' binaries.

use anyhow::{Context, Result};
use board_run::cargo::{self, REPORTING, TOOLS_PROFILE};
use std::ffi::OsString;
use std::process::Command;

/// Whatever follows the command, `--help` included. The tool makes sense of it.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _words: Vec<OsString>,
}

/// This process's arguments, with `help COMMAND` as `COMMAND --help`, since only the tool has that help.
pub fn command_line() -> Vec<OsString> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [help, command] if help == "help" && command != "help" => vec![command.clone(), "--help".into()],
        _ => arguments,
    }
}

/// Builds the binary of `package` beside this one, whichever project the user is in, and hands over to it.
pub fn to(package: &str) -> Result<()> {
    let this_binary = std::env::current_exe()?;
    let target_folder = this_binary.ancestors().nth(2).context("xtask is not in a target folder")?;
    let mut build = cargo::command(env!("CARGO_MANIFEST_DIR").as_ref(), target_folder);
    build.args(["build", "--package", package]).args(TOOLS_PROFILE).args(REPORTING);

    let mut tool = Command::new(cargo::build(build, package)?.executable);
    tool.args(command_line());
    replace_this_process(&mut tool).with_context(|| format!("cannot run {package}"))
}

/// The tool then gets the signals that are sent to this process.
#[cfg(unix)]
fn replace_this_process(tool: &mut Command) -> Result<()> {
    use std::os::unix::process::CommandExt;
    Err(tool.exec().into())
}

#[cfg(not(unix))]
fn replace_this_process(tool: &mut Command) -> Result<()> {
    // Ctrl-C reaches both processes, and this one must outlive the tool's clean-up.
    board_run::interrupt::check()?;
    let status = tool.status()?;
    std::process::exit(status.code().unwrap_or(1))
}
