//! What the user gives for a program: a source file, an executable or a shell command.

use crate::limits::Limits;
use crate::process::{Ending, Launch, Run};
use crate::scratch;
use crate::text::{excerpt, visible};
use anyhow::{bail, Context, Result};
use std::fmt::{self, Display};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Finds syntax errors without leaving a cache. It also tells the real interpreter, since a launcher can be slow.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

pub struct Runnable {
    pub launch: Launch,
    /// Holds what was compiled.
    _scratch: Option<TempDir>,
}

#[derive(Debug)]
pub struct CompileError {
    file: String,
    /// The compiler's, indented.
    pub message: String,
}

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
}

impl Runnable {
    /// Compiles `command` if it names a source file. That can fail with a [`CompileError`].
    pub fn new(command: &str) -> Result<Self> {
        Self::file(Path::new(command)).unwrap_or_else(|| Ok(Launch::Shell(command.into()).into()))
    }

    /// The same for a command whose paths start from `base`.
    pub fn from_folder(command: &str, base: &Path) -> Result<Self> {
        Self::file(&base.join(command)).unwrap_or_else(|| Ok(Launch::Shell(command.into()).anchored(base, &[]).into()))
    }

    /// `None` unless `path` is a source file or an executable.
    fn file(path: &Path) -> Option<Result<Self>> {
        if !path.is_file() {
            return None;
        }
        let absolute = std::path::absolute(path).ok()?;
        let is_executable = which::which(&absolute).is_ok();
        // Files on a memory stick or a Windows drive are all marked as executable, so the mark alone is not believed.
        match Language::of(path) {
            Some(language) if !(is_executable && runs_by_itself(path)) => Some(language.prepare(&absolute)),
            _ if is_executable && !is_on_the_search_path(path) => Some(Ok(Launch::executable(absolute).into())),
            _ => None,
        }
    }
}

impl From<Launch> for Runnable {
    fn from(launch: Launch) -> Self {
        Self { launch, _scratch: None }
    }
}

/// Whether `file` is a binary, or a script whose `#!` line names an interpreter that is here.
fn runs_by_itself(file: &Path) -> bool {
    let mut start = Vec::new();
    if File::open(file).and_then(|file| file.take(256).read_to_end(&mut start)).is_err() {
        return false;
    }
    let start = String::from_utf8_lossy(&start);
    let Some(script) = start.strip_prefix("#!") else { return start.contains('\0') };
    // As for the system, a carriage return is part of the last word.
    let line = script.split('\n').next().unwrap_or_default();
    let mut words = line.split([' ', '\t']).filter(|word| !word.is_empty() && !word.starts_with('-'));
    let interpreter = words.find(|word| !word.ends_with("/env"));
    interpreter.is_some_and(|interpreter| which::which(interpreter).is_ok())
}

/// As in a shell, `cat` is the system's even beside a file of that name.
fn is_on_the_search_path(command: &Path) -> bool {
    command.components().count() == 1 && which::which(command).is_ok()
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// In order of preference.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Rust => &["rustc"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
        }
    }

    fn arguments<'a>(self, source: &'a str, executable: &'a str) -> Vec<&'a str> {
        let mut gcc = vec!["-O2", "-DONLINE_JUDGE", source, "-o", executable, "-lm"];
        if cfg!(windows) {
            gcc.push("-Wl,--stack,268435456");
        }
        match self {
            Self::C => [vec!["-x", "c"], gcc].concat(),
            Self::Cpp => [vec!["-x", "c++", "-std=gnu++17"], gcc].concat(),
            Self::Rust => {
                vec!["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "--crate-name=main", source, "-o", executable]
            }
            Self::Python => vec!["-I", "-c", PYTHON_CHECK, source],
        }
    }

    fn prepare(self, source: &Path) -> Result<Runnable> {
        let file = visible(source.file_name().unwrap_or_default().as_encoded_bytes());
        let Some(tool) = self.tools().iter().find_map(|tool| which::which(tool).ok()) else {
            bail!("{file} needs {}, which is not installed or not on the PATH", self.tools()[0]);
        };
        let scratch = scratch::folder()?;
        let executable = scratch.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let arguments = self.arguments(as_text(source)?, as_text(&executable)?);
        let run = Launch::executable(tool).with_arguments(&arguments).feed(b"", Limits::generous())?;
        if !run.succeeded() {
            return Err(CompileError { file, message: complaint(&run) }.into());
        }
        let launch = match self {
            Self::Python => {
                let interpreter = PathBuf::from(String::from_utf8(run.stdout)?);
                Launch::executable(interpreter).with_arguments(&["-B", as_text(source)?])
            }
            _ => Launch::executable(executable),
        };
        Ok(Runnable { launch, _scratch: Some(scratch) })
    }
}

pub fn as_text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("the path {path:?} is not UTF-8: rename it"))
}

fn complaint(compiler: &Run) -> String {
    match compiler.ending {
        Ending::Exited(_) if !compiler.stderr.is_empty() => excerpt(compiler.stderr.trim_ascii_end(), 30),
        _ => compiler.describe_ending(),
    }
}

impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} gets CE: it does not compile\n{}", self.file, self.message)
    }
}

impl std::error::Error for CompileError {}
