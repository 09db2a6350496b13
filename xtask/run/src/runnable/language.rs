//! The languages that can be built here, each as a judge builds it.

use crate::cargo::STACK_FLAG;
use crate::limits::Limits;
use crate::paths::{has_extension, name_of};
use crate::process::{Ending, Launch, Run};
use crate::text::{self, excerpt};
use anyhow::{Context, Error, Result};
use std::env::consts::EXE_EXTENSION;
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

/// The extensions of other languages that judges take.
const NOT_BUILT: [&str; 19] = [
    "bas", "cs", "dart", "f90", "go", "hs", "jl", "js", "kt", "lua", "ml", "nim", "php", "pl", "rb", "scala", "swift",
    "ts", "zig",
];

/// On Windows the linker fixes the size of the stack. This is the default memory limit.
const WINDOWS_STACK_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Pascal,
    Python,
    Rust,
}

pub(super) struct SourceCode {
    pub language: Language,
    /// As the user knows it, and safe to print.
    pub name: String,
    pub path: PathBuf,
}

#[derive(Debug)]
pub struct CompileError {
    file: String,
    /// The compiler's, indented.
    pub message: String,
}

/// Whether `file` is named as a program in any language, even with the `.txt` that Notepad adds.
pub fn is_source(file: &Path) -> bool {
    if has_extension(file, "txt") {
        return is_source(&file.with_extension(""));
    }
    Language::of(file).is_some() || NOT_BUILT.iter().any(|extension| has_extension(file, extension))
}

/// What to say of a source file that cannot be built.
pub(super) fn unknown(file: &Path) -> String {
    format!("{} is no .c, .cc, .cpp, .java, .pas, .py or .rs file: give the command that runs it", name_of(file))
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "pas" => Some(Self::Pascal),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

impl SourceCode {
    pub fn with_gcc(&self, tools: &[&str], flags: &[&str], plain_name: &str, folder: &Path) -> Result<Launch> {
        let mut gcc = self.tool(tools)?.with_arguments(flags).with_arguments(&["-O2", "-DONLINE_JUDGE"]);
        // A Polygon package keeps its checker's testlib.h in `files`.
        for headers in [self.path.with_file_name(""), self.path.with_file_name("files")] {
            gcc = gcc.with_arguments(&["-iquote".as_ref(), headers.as_path()]);
        }
        if cfg!(windows) {
            gcc = gcc.with_arguments(&[format!("-Wl,--stack,{WINDOWS_STACK_BYTES}")]);
        }
        self.compile_as(plain_name, &self.text()?, &gcc.with_arguments(&[plain_name, "-o", "main", "-lm"]), folder)?;
        Ok(Launch::executable(executable_in(folder)))
    }

    pub fn with_rustc(&self, here: &Path, folder: &Path) -> Result<Launch> {
        let mut rustc = self.tool(&["rustc"])?;
        rustc = rustc.with_arguments(&["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "--crate-name=main"]);
        rustc = rustc.with_arguments(STACK_FLAG.as_slice());
        let (source, executable) = (self.in_utf8(folder)?, executable_in(folder));
        self.compile(&name_of(&source), &rustc.with_arguments(&[&*source, "-o".as_ref(), &executable]), here)?;
        Ok(Launch::executable(executable))
    }

    /// The first of `names` that is installed.
    pub fn tool(&self, names: &[&str]) -> Result<Launch> {
        let tool = names.iter().find_map(|name| which::which(name).ok()).map(Launch::executable);
        tool.with_context(|| format!("{} needs {}, which is not installed or not on the PATH", self.name, names[0]))
    }

    pub fn text(&self) -> Result<Vec<u8>> {
        Ok(text::unwrap_encoding(&text::read(&self.path)?))
    }

    /// The file itself, where it finds its modules, or a copy in `folder` if its text or its path is not UTF-8.
    pub fn in_utf8(&self, folder: &Path) -> Result<PathBuf> {
        let is_utf16 = text::read(&self.path)?.contains(&0);
        if !is_utf16 && self.path.to_str().is_some() {
            return Ok(self.path.clone());
        }
        let copy = folder.join("the-program").with_extension(self.path.extension().unwrap_or_default());
        fs::write(&copy, self.text()?)?;
        Ok(copy)
    }

    /// Compiles `text` under a plain name, since many compilers cannot open a file that has a Chinese one.
    pub fn compile_as(&self, plain_name: &str, text: &[u8], compiler: &Launch, folder: &Path) -> Result<()> {
        fs::write(folder.join(plain_name), text)?;
        self.compile(plain_name, compiler, folder)
    }

    fn compile(&self, known_as: &str, compiler: &Launch, folder: &Path) -> Result<()> {
        let run = run_tool(compiler, folder)?;
        if !run.succeeded() {
            return Err(self.compile_error(known_as, &run));
        }
        Ok(())
    }

    /// `known_as` is the compiler's name for the file.
    pub fn compile_error(&self, known_as: &str, compiler: &Run) -> Error {
        let message = match (compiler.ending, compiler.message()) {
            (Ending::Exited(_), Some(message)) => excerpt(message, 30).replace(known_as, &self.name),
            _ => compiler.describe_ending(),
        };
        CompileError { file: self.name.clone(), message }.into()
    }
}

pub(super) fn run_tool(tool: &Launch, folder: &Path) -> Result<Run> {
    tool.at(folder).feed(b"", Limits::generous())
}

pub(super) fn executable_in(folder: &Path) -> PathBuf {
    folder.join("main").with_extension(EXE_EXTENSION)
}

impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} gets CE: it does not compile\n{}", self.file, self.message)
    }
}

impl std::error::Error for CompileError {}
