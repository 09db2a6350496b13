//! The command's side of the supervisor: a second copy of xtask that starts every program.
//!
//! A system charges a new process with the memory of the one that started it. A command holds whole inputs and
//! answers, but the supervisor never does, so a program's peak is its own. The supervisor also ends the program when
//! the command goes away, however that happens.

use crate::interrupt;
use crate::platform;
use crate::process::protocol::{self, Reply, Report, Request};
use anyhow::{Context, Error, Result};
use std::cell::Cell;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Receiver;

/// The argument that makes any of the commands' binaries a supervisor.
pub const SUPERVISE: &str = "supervise";

thread_local! {
    static IDLE: Cell<Option<Supervisor>> = const { Cell::new(None) };
}

pub fn ask(request: &Request) -> Result<Report> {
    let mut supervisor = match IDLE.take() {
        Some(supervisor) => supervisor,
        None => Supervisor::start()?,
    };
    let reply = supervisor.ask(request)?;
    IDLE.set(Some(supervisor));
    reply.map_err(Error::msg)
}

/// The binary that holds the running command. Linux's link still works after Cargo has replaced the file.
pub fn own_binary() -> Result<PathBuf> {
    Ok(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? })
}

struct Supervisor {
    process: Child,
    replies: Receiver<String>,
}

impl Supervisor {
    fn start() -> Result<Self> {
        let mut command = Command::new(own_binary()?);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut process, _) = platform::spawn_stoppable(&mut command).context("cannot start xtask's supervisor")?;
        let replies = protocol::listen(process.stdout.take().expect("it is piped"));
        Ok(Self { process, replies })
    }

    fn ask(&mut self, request: &Request) -> Result<Reply> {
        protocol::send(self.process.stdin.as_ref().expect("it is piped"), request)?;
        let line = interrupt::receive(&self.replies);
        interrupt::check()?;
        Ok(serde_json::from_str(&line.context("the supervisor of the programs was killed")?)?)
    }
}

impl Drop for Supervisor {
    /// Waiting closes its input, at which it ends the program and exits.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
