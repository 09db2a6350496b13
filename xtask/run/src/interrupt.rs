//! Ctrl-C as an error, so that a command can clean up and say what it has found so far.

use crate::platform::spawn_stoppable;
use anyhow::{ensure, Context, Result};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::Once;
use std::time::Duration;

/// How often a wait is broken to look for Ctrl-C.
const LOOK_EVERY: Duration = Duration::from_millis(20);
const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Fails once Ctrl-C has been pressed. From the first call on, Ctrl-C no longer ends this process by itself.
pub fn check() -> Result<()> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        // Without the handler only the clean-up is lost, which is no reason to stop.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    });
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// Runs a tool, such as Cargo or a compiler, to its end. Ctrl-C or SIGTERM ends it and all that it started.
///
/// Standard output is collected, and so is standard error if `messages` is a pipe.
pub fn output(tool: &mut Command, messages: Stdio) -> Result<Output> {
    check()?;
    tool.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(messages);
    let name = Path::new(tool.get_program()).display().to_string();
    let (child, stop) = spawn_stoppable(tool).with_context(|| format!("cannot run {name}"))?;
    let ended = in_background(|| child.wait_with_output());
    let output = receive(&ended);
    if output.is_err() {
        stop();
        let _ = ended.recv_timeout(TIME_TO_CLEAN_UP);
    }
    Ok(output??)
}

/// The next message, unless Ctrl-C comes first.
pub fn receive<T>(messages: &Receiver<T>) -> Result<T> {
    loop {
        let received = messages.recv_timeout(LOOK_EVERY);
        check()?;
        if !matches!(received, Err(RecvTimeoutError::Timeout)) {
            return Ok(received?);
        }
    }
}

pub(crate) fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, outcome) = mpsc::channel();
    std::thread::spawn(move || _ = sender.send(work()));
    outcome
}
