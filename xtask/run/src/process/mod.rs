//! Runs a program on one input within limits, and leaves nothing of it behind.

mod guard;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(not(target_os = "linux"))]
mod landlock {
    pub fn is_enforced() -> bool {
        false
    }

    pub fn confine(_: &crate::process::protocol::Request) -> anyhow::Result<()> {
        Ok(())
    }
}
mod launch;
mod protocol;
mod supervisor;
mod watch;

use crate::files::{FileName, NamedFiles};
use crate::limits::{megabytes, Limits, Usage};
use crate::paths::name_of;
use crate::text::{excerpt, last_lines};
use crate::{platform, scratch};
use anyhow::{bail, Context, Result};
use protocol::Request;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use self::landlock::is_enforced as can_confine;
pub use crate::platform::quote;
pub use guard::Guard;
pub use launch::Launch;
pub use supervisor::{own_binary, SUPERVISE};
pub use watch::serve;

/// Only Linux tells whether a program is waiting for a processor.
const STALLED: &str =
    if cfg!(target_os = "linux") { "it slept or waited" } else { "it slept, waited or had no processor" };

/// How much is kept of the output of a program that broke a limit.
const GLIMPSE_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    File(&'a Path),
    Bytes(&'a [u8]),
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub enum Ending {
    Exited(i32),
    /// By a signal or an exception, in the system's words.
    Crashed(String),
    OutOfTime,
    /// The clock stopped it, though it had processor time left.
    Stalled,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// The output: what is in the output file, if one is named.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The output file, if one is named and the program did not make it.
    pub missing_file: Option<FileName>,
    /// The names of the files that it made in its folder, safe to print.
    pub new_files: Vec<String>,
    limits: Limits,
}

impl Launch {
    pub fn feed(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run(Input::Bytes(input), limits, &NamedFiles::default())
    }

    pub fn run(&self, input: Input, limits: Limits, files: &NamedFiles) -> Result<Run> {
        self.run_reading(None, input, limits, files)
    }

    /// Input and output are files, so a program that never reads, or a child that keeps one open, blocks nobody.
    fn run_reading(&self, list: Option<&Path>, input: Input, limits: Limits, files: &NamedFiles) -> Result<Run> {
        let scratch = scratch::folder()?;
        let stdin = match (input, &files.input) {
            (Input::File(path), None) => path.into(),
            _ => input.copy_to(scratch.path().join("stdin"))?,
        };
        let request = Request {
            launch: self.clone(),
            limits,
            stdin: if files.input.is_none() { Some(stdin.clone().into()) } else { None },
            readable_list: list.map(Into::into),
            output_file: files.output.clone(),
            scratch: scratch.path().into(),
        };
        let folder = request.folder();
        fs::create_dir_all(&folder)?;
        let _reserved = files.reserve_in(&folder)?;
        if let Some(name) = &files.input {
            Input::File(&stdin).copy_to(folder.join(name.as_str()))?;
        }
        let earlier_entries = entries_of(&folder);
        let report = supervisor::ask(&request)?;

        let output = request.output();
        // A link could lead to the answer.
        let is_written = output.is_file() && !output.is_symlink();
        let kept_bytes = if report.ending.is_its_own() { limits.output_bytes } else { GLIMPSE_BYTES };
        let mut stdout = Vec::new();
        if is_written {
            let read = File::open(&output).and_then(|file| file.take(kept_bytes).read_to_end(&mut stdout));
            read.context("cannot read the program's output")?;
        }
        let mut stderr = fs::read(request.messages())?;
        stderr.rotate_left(report.oldest_message_byte);
        let entries = entries_of(&folder);
        let new_files = entries.difference(&earlier_entries).filter(|new| new.is_file() && **new != output);
        let run = Run {
            ending: report.ending.clone(),
            usage: report.usage,
            stdout,
            stderr,
            missing_file: files.output.clone().filter(|_| !is_written),
            new_files: new_files.map(|file| name_of(file)).collect(),
            limits,
        };
        if let (true, Ending::Exited(status)) = (self.is_for_the_shell, report.ending) {
            let line = self.program.to_string_lossy();
            if platform::shell_could_not_run(&line, &folder, status, &run.stderr) {
                bail!("cannot run {line:?}\n{}", excerpt(&run.stderr, 3));
            }
        }
        Ok(run)
    }
}

impl Input<'_> {
    /// Gives `copy` back.
    pub fn copy_to(self, copy: PathBuf) -> Result<PathBuf> {
        let mut original: Box<dyn Read> = match self {
            Self::Bytes(bytes) => Box::new(bytes),
            Self::File(path) => Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
        };
        // Not `fs::copy`, which would keep a read-only file read-only.
        let copied = File::create(&copy).and_then(|mut copy| io::copy(&mut original, &mut copy));
        copied.with_context(|| format!("cannot write {}", copy.display()))?;
        Ok(copy)
    }
}

impl Ending {
    /// False if the program broke a limit.
    pub fn is_its_own(&self) -> bool {
        matches!(self, Self::Exited(_) | Self::Crashed(_))
    }
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Its standard error, or else its output: compilers and checkers differ in which they use.
    pub fn message(&self) -> Option<&[u8]> {
        [&self.stderr, &self.stdout].into_iter().map(|said| said.trim_ascii_end()).find(|said| !said.is_empty())
    }

    /// How it ended, with its last few messages, indented. A Rust backtrace would crowd out the panic's own message.
    pub fn describe_ending(&self) -> String {
        self.describe(before_backtrace(&self.stderr), 5)
    }

    /// The same with more messages, and any backtrace.
    pub fn describe_ending_with(&self, message_lines: usize) -> String {
        self.describe(&self.stderr, message_lines)
    }

    fn describe(&self, messages: &[u8], most_lines: usize) -> String {
        let messages = messages.trim_ascii();
        let Limits { cpu, wall, memory_bytes, output_bytes, .. } = self.limits;
        let (cpu, wall) = (cpu.as_secs_f64(), wall.as_secs_f64());
        let last_words =
            if messages.is_empty() { String::new() } else { format!("\n{}", last_lines(messages, most_lines)) };
        match &self.ending {
            Ending::Exited(status) => format!("    exit status: {status}{last_words}"),
            Ending::Crashed(cause) => format!("    {cause}{last_words}"),
            Ending::OutOfTime => format!("    exceeded the time limit of {cpu} s"),
            Ending::Stalled => format!("    the clock stopped it after {wall} s: {STALLED}"),
            Ending::OutOfMemory => format!("    exceeded the memory limit of {} MB", megabytes(memory_bytes)),
            Ending::Flooded => format!("    exceeded the output limit of {:.0} MB", megabytes(output_bytes)),
        }
    }
}

fn before_backtrace(messages: &[u8]) -> &[u8] {
    const HEADING: &[u8] = b"\nstack backtrace:\n";
    let start = messages.windows(HEADING.len()).position(|bytes| bytes == HEADING);
    &messages[..start.unwrap_or(messages.len())]
}

fn entries_of(folder: &Path) -> BTreeSet<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
