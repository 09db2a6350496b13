//! What the user gives for a program: a source file, an executable or a shell command.

mod java;
pub mod language;
mod python;

use crate::paths::{has_extension, name_of};
use crate::process::Launch;
use crate::scratch;
use anyhow::{ensure, Result};
use language::{executable_in, Language, SourceCode};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use tempfile::TempDir;

/// How an executable starts on Linux, and on macOS for one processor or several.
const BINARY_STARTS: [&[u8]; 3] = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

pub struct Runnable {
    pub launch: Launch,
    /// Holds what was copied or compiled.
    scratch: Vec<TempDir>,
}

impl Runnable {
    /// Compiles `command` if it names a source file. That can fail with a [`language::CompileError`].
    pub fn new(command: &str, home: &Path) -> Result<Self> {
        let path = home.join(command);
        if !path.is_file() {
            return Ok(Launch::shell(command, home).into());
        }
        if let Some(language) = Language::of(&path) {
            return Self::source(&SourceCode { language, name: name_of(&path), path }, home);
        }
        if is_executable(&path) && !is_on_the_search_path(command.as_ref()) {
            return Ok(Launch::executable(path).into());
        }
        ensure!(!language::is_source(&path), "{}", language::unknown(&path));
        Ok(Launch::shell(command, home).into())
    }

    /// One of a class's source files. It cannot import the others, and always runs in an empty folder.
    pub fn in_class(path: &Path, class: &[&Path], home: &Path) -> Result<Self> {
        let Some(language) = Language::of(path) else {
            ensure!(is_executable(path) && runs_by_itself(path), "{}", language::unknown(path));
            return Ok(Launch::executable(path).into());
        };
        let source = SourceCode { language, name: name_of(path), path: path.into() };
        let shares_its_folder = class.iter().any(|other| *other != path && other.parent() == path.parent());
        if language != Language::Python || !shares_its_folder {
            return Self::source(&source, home);
        }
        let (folder, copy) = python::set_apart(path, class)?;
        let mut runnable = Self::source(&SourceCode { path: copy, ..source }, home)?;
        runnable.scratch.push(folder);
        Ok(runnable)
    }

    fn source(source: &SourceCode, home: &Path) -> Result<Self> {
        // Files on a memory stick or a Windows drive are all marked as executable, so the mark alone is not believed.
        if cfg!(unix) && is_executable(&source.path) && runs_by_itself(&source.path) {
            return Ok(Launch::executable(&source.path).into());
        }
        let (launch, scratch) = prepare(source, home)?;
        Ok(Self { launch, scratch: vec![scratch] })
    }
}

/// The program, and the folder that holds it. The user's folder, `here`, may choose the version of a tool.
fn prepare(source: &SourceCode, here: &Path) -> Result<(Launch, TempDir)> {
    let scratch = scratch::folder()?;
    let folder = scratch.path();
    let launch = match source.language {
        Language::C => source.with_gcc(&["gcc", "cc", "clang"], &[], "main.c", folder)?,
        Language::Cpp => source.with_gcc(&["g++", "c++", "clang++"], &["-std=gnu++17"], "main.cpp", folder)?,
        Language::Java => java::prepare(source, folder)?,
        Language::Pascal => {
            let fpc = source.tool(&["fpc"])?.with_arguments(&["-O2", "-dONLINE_JUDGE", "-l-", "-v0", "main.pas"]);
            source.compile_as("main.pas", &source.text()?, &fpc, folder)?;
            Launch::executable(executable_in(folder))
        }
        Language::Python => python::prepare(source, here, folder)?,
        Language::Rust => source.with_rustc(here, folder)?,
    };
    Ok((launch, scratch))
}

impl From<Launch> for Runnable {
    fn from(launch: Launch) -> Self {
        Self { launch, scratch: Vec::new() }
    }
}

/// Whether `file` is a source file or an executable.
pub fn is_a_program(file: &Path) -> bool {
    file.is_file() && (language::is_source(file) || is_executable(file) && runs_by_itself(file))
}

fn is_executable(file: &Path) -> bool {
    if cfg!(windows) {
        return ["exe", "com", "bat", "cmd"].iter().any(|extension| has_extension(file, extension));
    }
    which::which(file).is_ok()
}

/// Whether `file` is a binary, or a script whose `#!` line names an interpreter that is here.
fn runs_by_itself(file: &Path) -> bool {
    let mut start = Vec::new();
    if File::open(file).and_then(|file| file.take(256).read_to_end(&mut start)).is_err() {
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

/// As in a shell, `cat` is the system's even beside a file of that name.
fn is_on_the_search_path(command: &Path) -> bool {
    command.components().count() == 1 && which::which(command).is_ok()
}
