//! The standard streams. Unlike `println!`, these do not panic once the reader has gone.

use crate::interrupt;
use anyhow::{bail, Context, Result};
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

static COMMAND: OnceLock<&str> = OnceLock::new();

/// Standard output was closed early, as by `head`. The command stops without a message.
pub(crate) const CLOSED: &str = "standard output is closed";

/// How the user calls the commands, for hints.
pub fn command() -> &'static str {
    COMMAND.get().unwrap_or(&"cargo xtask")
}

pub fn set_command(name: &'static str) {
    COMMAND.get_or_init(|| name);
}

/// Prints a line, with its colours if the terminal and `NO_COLOR` allow them.
pub fn say(line: impl Display) -> Result<()> {
    write_to(anstream::stdout(), &format!("{line}\n"))
}

/// Prints exactly `text`.
pub fn print(text: &str) -> Result<()> {
    write_to(io::stdout(), text)
}

/// Prints a line to standard error.
pub fn warn(line: impl Display) -> Result<()> {
    write_to(io::stderr(), &format!("{line}\n"))
}

/// The user's next line, which is empty at the end of the input.
pub fn read_line() -> Result<String> {
    let line = interrupt::receive(&interrupt::in_background(|| io::stdin().lines().next()))?;
    Ok(line.and_then(Result::ok).unwrap_or_default())
}

/// Whether someone watches standard error, so that progress is worth showing.
pub fn is_terminal() -> bool {
    io::stderr().is_terminal()
}

fn write_to(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => bail!(CLOSED),
        written => written.context("cannot write the output"),
    }
}
