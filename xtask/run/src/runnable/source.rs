//! A source file, and what its compiler says of it.

use crate::limits::Limits;
use crate::process::{Ending, Launch, Run};
use crate::runnable::language::{is_helper, Language};
use crate::text::{self, excerpt};
use anyhow::{Context, Error, Result};
use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) struct SourceCode {
    pub language: Language,
    /// As the user knows it, and safe to print.
    pub name: String,
    pub path: PathBuf,
    /// Whether the files beside it are other people's.
    pub is_alone: bool,
}

#[derive(Debug)]
pub struct CompileError {
    pub(super) file: String,
    /// The compiler's, indented.
    pub message: String,
}

impl SourceCode {
    /// The first of `names` that is installed.
    pub fn tool(&self, names: &[&str]) -> Result<Launch> {
        let tool = names.iter().find_map(|name| which::which(name).ok()).map(Launch::executable);
        tool.with_context(|| format!("{} needs {}, which is not installed or not on the PATH", self.name, names[0]))
    }

    pub fn text(&self) -> Result<Vec<u8>> {
        Ok(text::unwrap_encoding(&text::read(&self.path)?))
    }

    /// The file itself, where it finds its modules, or a copy in `folder` if it is alone or not all UTF-8.
    pub fn in_utf8(&self, folder: &Path) -> Result<PathBuf> {
        let is_utf16 = text::read(&self.path)?.contains(&0);
        if !self.is_alone && !is_utf16 && self.path.to_str().is_some() {
            return Ok(self.path.clone());
        }
        // No module can have this name, so a pupil's `heapq.py` does not import itself.
        let copy = folder.join("the-program").with_extension(self.path.extension().unwrap_or_default());
        fs::write(&copy, self.text()?)?;
        Ok(copy)
    }

    /// The files beside it that it may need to be compiled with. Rust and Python find their own.
    pub fn helpers(&self) -> Vec<PathBuf> {
        if self.is_alone || !matches!(self.language, Language::C | Language::Cpp | Language::Java) {
            return Vec::new();
        }
        let beside = self.path.with_file_name("").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let alike = beside.filter(|file| *file != self.path && Language::of(file) == Some(self.language));
        alike.filter(|file| file.is_file() && is_helper(file, &[])).collect()
    }

    /// Stops at the first of `compilers` that takes it. If none does, the one with the fewest errors is quoted.
    pub fn compile(
        &self,
        known_as: &str,
        compilers: &[Launch],
        arguments: &[impl AsRef<OsStr>],
        at: &Path,
    ) -> Result<()> {
        let mut refusals = Vec::new();
        for compiler in compilers {
            let run = run_tool(&compiler.with_arguments(arguments), at)?;
            match run.ending {
                Ending::Exited(0) => return Ok(()),
                Ending::Exited(_) | Ending::Crashed(_) => refusals.push(run),
                _ => return Err(self.compile_error(known_as, &run)),
            }
        }
        let mildest = refusals.iter().min_by_key(|run| {
            let message = String::from_utf8_lossy(&run.stderr);
            // A compiler that does not know the standard says nothing of the file.
            (!message.contains(known_as), message.matches("error").count())
        });
        Err(self.compile_error(known_as, mildest.context("there is no compiler")?))
    }

    /// `known_as` is the compiler's name for the file.
    pub fn compile_error(&self, known_as: &str, compiler: &Run) -> Error {
        let message = match compiler.message() {
            Some(message) if compiler.ending.is_its_own() => excerpt(message, 30).replace(known_as, &self.name),
            _ => compiler.describe_ending(),
        };
        CompileError { file: self.name.clone(), message }.into()
    }
}

pub(super) fn run_tool(tool: &Launch, folder: &Path) -> Result<Run> {
    tool.at(folder).feed(b"", Limits::generous())
}

impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} gets CE: it does not compile\n{}", self.file, self.message)
    }
}

impl std::error::Error for CompileError {}
