//! What the user gives for a program: a source file, an executable or a shell command.

pub mod compiler;
mod java;
pub mod language;
mod python;
pub mod source;

use crate::paths::{has_extension, name_of};
use crate::process::Launch;
use crate::scratch;
use anyhow::{bail, Result};
use compiler::CompilerFlags;
use language::Language;
use source::{CompileError, SourceCode};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How an executable starts on Linux, and on macOS for one processor or several.
const BINARY_STARTS: [&[u8]; 3] = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

/// Compiles `command` if it names a source file in `here`. That can fail with a [`CompileError`].
pub fn prepare(command: &str, here: &Path, flags: &CompilerFlags) -> Result<Launch> {
    let path = here.join(command);
    // As in a shell, `cat` is the system's even beside a file of that name.
    let is_the_system_s = Path::new(command).components().count() == 1 && which::which(command).is_ok();
    if !is_a_program(&path) || is_the_system_s && !language::is_source(&path) {
        return Ok(Launch::shell(command, here));
    }
    prepare_file(&path, false, here, flags)
}

/// A source file or an executable. Unless it `is_alone`, it may use the files beside it.
pub fn prepare_file(path: &Path, is_alone: bool, here: &Path, flags: &CompilerFlags) -> Result<Launch> {
    // Files on a memory stick or a Windows drive are all marked as executable, so the mark alone is not believed.
    if !language::is_source(path) || runs_by_itself(path) {
        return Ok(Launch::executable(path));
    }
    let name = name_of(path);
    let Some(language) = Language::of(path) else {
        bail!("{name} is no .c, .cc, .cpp, .java, .pas, .py or .rs file: give the command that runs it");
    };
    let source = SourceCode { language, name, path: path.into(), is_alone };
    match build(&source, &[], here, flags) {
        Err(error) if error.is::<CompileError>() && !source.helpers().is_empty() => {
            build(&source, &source.helpers(), here, flags).or(Err(error))
        }
        without_helpers => without_helpers,
    }
}

fn build(source: &SourceCode, helpers: &[PathBuf], here: &Path, flags: &CompilerFlags) -> Result<Launch> {
    let scratch = scratch::folder()?;
    let folder = scratch.path();
    let mut launch = match source.language {
        Language::C | Language::Cpp => flags.gcc(source, helpers, folder)?,
        Language::Java => java::prepare(source, helpers, flags, folder)?,
        Language::Pascal => flags.fpc(source, folder)?,
        Language::Python => python::prepare(source, here, folder)?,
        Language::Rust => flags.rustc(source, here, folder)?,
    };
    launch.scratch = Some(scratch.into());
    Ok(launch)
}

/// Whether `file` is a source file or an executable.
pub fn is_a_program(file: &Path) -> bool {
    file.is_file() && (language::is_source(file) || runs_by_itself(file))
}

/// Whether `file` is marked as executable, and is a binary or a script whose `#!` line names an interpreter that is here.
fn runs_by_itself(file: &Path) -> bool {
    if cfg!(windows) {
        return ["exe", "com", "bat", "cmd"].iter().any(|extension| has_extension(file, extension));
    }
    let mut start = Vec::new();
    if which::which(file).is_err() || File::open(file).and_then(|file| file.take(256).read_to_end(&mut start)).is_err()
    {
        return false;
    }
    let Some(script) = start.strip_prefix(b"#!") else {
        return BINARY_STARTS.iter().any(|binary| start.starts_with(binary));
    };
    // As for the system, a carriage return is part of the last word.
    let script = String::from_utf8_lossy(script);
    let line = script.split('\n').next().unwrap_or_default();
    let mut words = line.split([' ', '\t']).filter(|word| !word.is_empty() && !word.starts_with('-'));
    let interpreter = words.find(|word| !word.ends_with("/env"));
    interpreter.is_some_and(|interpreter| which::which(interpreter).is_ok())
}
