//! Where a command was called, and how it speaks. Nothing else touches the current folder or the standard streams, so a
//! test can run a command in its own process.

use crate::interrupt;
use anyhow::{Context, Result};
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;

#[derive(Clone)]
pub struct Console {
    /// How the user calls the commands, for hints: `cargo xtask`.
    pub command: &'static str,
    /// Where the user's paths start. It is absolute.
    pub folder: PathBuf,
    /// Where Cargo builds, if not where it would choose.
    pub target_folder: Option<PathBuf>,
    pub streams: Streams,
}

#[derive(Clone)]
pub enum Streams {
    Standard,
    /// Files that exist, and stand in for the three.
    Files {
        input: Arc<File>,
        output: PathBuf,
        messages: PathBuf,
    },
}

/// Standard output was closed early, as by `head`. The command stops without a message.
#[derive(Debug)]
pub struct Closed;

impl Console {
    /// This process's own.
    pub fn standard(command: &'static str) -> Result<Self> {
        let folder = std::env::current_dir().context("cannot find the current folder")?;
        Ok(Self { command, folder, target_folder: None, streams: Streams::Standard })
    }

    /// The file that the user means by `typed`.
    pub fn path(&self, typed: impl AsRef<Path>) -> PathBuf {
        // Collecting drops each `.`.
        self.folder.join(typed).components().collect()
    }

    /// `path` as the user would type it.
    pub fn shown(&self, path: &Path) -> String {
        match path.strip_prefix(&self.folder) {
            Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
            Ok(inside) => inside.display().to_string(),
            Err(_) => path.display().to_string(),
        }
    }

    /// Prints a line, with its colours if the terminal and `NO_COLOR` allow them.
    pub fn say(&self, line: impl Display) -> Result<()> {
        let line = format!("{line}\n");
        match &self.streams {
            Streams::Standard => write_to(anstream::stdout(), &line),
            Streams::Files { output, .. } => write_to(anstream::AutoStream::never(append_to(output)?), &line),
        }
    }

    /// Prints exactly `text`.
    pub fn print(&self, text: &str) -> Result<()> {
        match &self.streams {
            Streams::Standard => write_to(io::stdout(), text),
            Streams::Files { output, .. } => write_to(append_to(output)?, text),
        }
    }

    /// Prints a line to standard error.
    pub fn warn(&self, line: impl Display) -> Result<()> {
        let line = format!("{line}\n");
        match &self.streams {
            Streams::Standard => write_to(io::stderr(), &line),
            Streams::Files { messages, .. } => write_to(append_to(messages)?, &line),
        }
    }

    pub fn input(&self) -> Box<dyn Read + Send> {
        match &self.streams {
            Streams::Standard => Box::new(io::stdin()),
            Streams::Files { input, .. } => Box::new(Arc::clone(input)),
        }
    }

    /// The user's next line, which is empty at the end of the input.
    pub fn read_line(&self) -> Result<String> {
        #[allow(clippy::unbuffered_bytes, reason = "a buffer would swallow the lines that follow")]
        let bytes = self.input().bytes().map_while(Result::ok);
        let line: Vec<u8> = interrupt::wait_for(|| bytes.take_while(|&byte| byte != b'\n').collect())?;
        Ok(String::from_utf8_lossy(&line).into())
    }

    /// Standard error, for a tool whose messages the user should see.
    pub fn messages(&self) -> Result<Stdio> {
        match &self.streams {
            Streams::Standard => Ok(Stdio::inherit()),
            Streams::Files { messages, .. } => Ok(append_to(messages)?.into()),
        }
    }

    /// Whether someone watches standard error, so that progress is worth showing.
    pub fn is_terminal(&self) -> bool {
        matches!(self.streams, Streams::Standard) && io::stderr().is_terminal()
    }
}

fn append_to(file: &Path) -> io::Result<File> {
    File::options().append(true).open(file)
}

fn write_to(mut stream: impl Write, text: &str) -> Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(anyhow::Error::msg(Closed)),
        written => written.context("cannot write the output"),
    }
}

impl Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}
