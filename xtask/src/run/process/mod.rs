//! Runs a program on one input within limits, and leaves nothing of it behind.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use crate::run::limits::Limits;
use crate::text::excerpt;
use anyhow::{ensure, Context, Result};
use platform::Family;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Once;
use std::time::{Duration, Instant};

pub use platform::quote;

pub enum Launch {
    /// A file and its arguments.
    Executable(PathBuf, Vec<String>),
    /// A command line for the system's shell.
    Shell(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// `None` where the system does not tell.
    pub peak_bytes: Option<u64>,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Launch {
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self::Executable(path.into(), Vec::new())
    }

    pub fn feed(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input)?;
        file.rewind()?;
        self.run(file, limits)
    }

    pub fn read(&self, input: &std::path::Path, limits: Limits) -> Result<Run> {
        self.run(File::open(input).with_context(|| format!("cannot read {}", input.display()))?, limits)
    }

    /// All three streams are files, so a program that never reads, or a child that keeps one open, blocks nobody.
    fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let mut command = self.command();
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        command.stdin(input).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let is_flooded =
            || Ok::<_, std::io::Error>(stdout.metadata()?.len() + stderr.metadata()?.len() > limits.output_bytes);

        ensure!(!is_interrupted(), "interrupted");
        let began = Instant::now();
        let mut family =
            Family::spawn(&mut command).with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let mut resident = None;
        let seen = loop {
            ensure!(!is_interrupted(), "interrupted");
            if let Some(status) = family.try_wait()? {
                break Ending::Exited(status);
            }
            resident = resident.max(family.resident_bytes());
            match () {
                () if resident > Some(limits.memory_bytes) => break Ending::OutOfMemory,
                () if is_flooded()? => break Ending::Flooded,
                () if began.elapsed() > limits.wall() => break Ending::OutOfTime,
                () => std::thread::sleep((began.elapsed() / 4).min(Duration::from_millis(5))),
            }
        };
        let mut usage = family.end();
        usage.peak_bytes = usage.peak_bytes.max(resident);

        // A quick program can pass a limit and exit between two looks.
        let ending = match seen {
            Ending::Exited(_) if usage.peak_bytes > Some(limits.memory_bytes) => Ending::OutOfMemory,
            Ending::Exited(_) if is_flooded()? => Ending::Flooded,
            Ending::Exited(_) if usage.cpu > limits.cpu => Ending::OutOfTime,
            ending => ending,
        };
        let kept = if matches!(ending, Ending::Exited(_)) { limits.output_bytes } else { 4096 };
        let run = Run { ending, usage, stdout: contents(stdout, kept)?, stderr: contents(stderr, kept)? };
        if let (Self::Shell(line), Ending::Exited(status)) = (self, ending) {
            // A program can end with the same status, but the shell always gives a reason.
            let was_run = !platform::shell_could_not_run(status) || run.stderr.is_empty();
            ensure!(was_run, "cannot run {line:?}\n{}", excerpt(&run.stderr, 3));
        }
        Ok(run)
    }

    fn command(&self) -> Command {
        match self {
            Self::Shell(line) => platform::shell(line),
            Self::Executable(path, arguments) => {
                let mut command = Command::new(path);
                command.args(arguments);
                command
            }
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// How it ended, with the start of its messages, indented.
    pub fn describe_ending(&self) -> String {
        match self.ending {
            Ending::Exited(status) if self.stderr.is_empty() => format!("    {status}"),
            Ending::Exited(status) => format!("    {status}\n{}", excerpt(self.stderr.trim_ascii_start(), 5)),
            Ending::OutOfTime => "    passed the time limit".into(),
            Ending::OutOfMemory => "    passed the memory limit".into(),
            Ending::Flooded => "    passed the output limit".into(),
        }
    }
}

fn contents(mut file: File, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A program runs in a group of its own and never sees Ctrl-C, so from the first run on it is caught here.
fn is_interrupted() -> bool {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    static LISTEN: Once = Once::new();
    // Without the handler only the clean-up after Ctrl-C is lost, which is no reason to stop.
    LISTEN.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
    INTERRUPTED.load(Ordering::Relaxed)
}
