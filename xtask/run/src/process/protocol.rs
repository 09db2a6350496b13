//! What a command and its supervisor tell each other, as a line of JSON each way. Bulk goes through a scratch folder.

use crate::files::FileName;
use crate::limits::{Limits, Usage};
use crate::process::{Ending, Launch};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

#[derive(Deserialize, Serialize)]
pub struct Request {
    pub launch: Launch,
    pub limits: Limits,
    /// `None` for an empty one.
    pub stdin: Option<OsString>,
    /// A list of all that a confined program may read. Without one, it may read anything.
    pub readable_list: Option<OsString>,
    pub output_file: Option<FileName>,
    pub scratch: OsString,
}

#[derive(Deserialize, Serialize)]
pub struct Report {
    pub ending: Ending,
    pub usage: Usage,
    /// The file of messages is a ring, and this is where its oldest byte is.
    pub oldest_message_byte: usize,
}

/// The error is a message for the user.
pub type Reply = Result<Report, String>;

impl Request {
    /// Where the program runs.
    pub fn folder(&self) -> PathBuf {
        self.launch.home.as_ref().map_or_else(|| Path::new(&self.scratch).join("run"), PathBuf::from)
    }

    pub fn stdout(&self) -> PathBuf {
        Path::new(&self.scratch).join("stdout")
    }

    pub fn messages(&self) -> PathBuf {
        Path::new(&self.scratch).join("stderr")
    }

    /// The file that counts as the program's output.
    pub fn output(&self) -> PathBuf {
        match &self.output_file {
            Some(name) => self.folder().join(name.as_str()),
            None => self.stdout(),
        }
    }
}

pub fn send(mut stream: impl Write, message: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    stream.write_all(line.as_bytes())?;
    Ok(stream.flush()?)
}

/// The lines of `stream`, which can then be awaited with a timeout. The channel closes when the stream does.
pub fn listen(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let stream = BufReader::new(stream);
    std::thread::spawn(move || stream.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    lines
}
