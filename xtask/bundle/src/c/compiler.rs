//! The local C compiler, which builds a bundle for its replay.

use anyhow::{ensure, Context, Result};
use board_run::paths;
use board_run::text::excerpt;
use board_run::{interrupt, scratch};
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

pub struct Compiler {
    /// As the user gave it.
    name: String,
    path: PathBuf,
    flags: Vec<String>,
    folder: TempDir,
}

impl Compiler {
    /// `command` is a program, with or without flags. It defaults to `CC`, and then to `cc`.
    pub fn new(command: Option<&str>) -> Result<Self> {
        let from_environment = env::var("CC").ok().filter(|command| !command.trim().is_empty());
        let command = command.or(from_environment.as_deref()).unwrap_or("cc");
        let words =
            if paths::absolute(command).is_file() { Some(vec![command.into()]) } else { split(command, cfg!(windows)) };
        let mut words = words.with_context(|| format!("the C compiler `{command}` has an open quote"))?.into_iter();
        let name = words.next().context("--cc is empty")?;
        let path = which::which(&name).ok();
        let path = path.with_context(|| format!("there is no C compiler `{name}`; name one with --cc or CC"))?;
        let mut flags: Vec<String> = words.collect();
        if !flags.iter().any(|flag| flag.starts_with("-O")) {
            flags.push("-O2".into());
        }
        Ok(Self { name, path, flags, folder: scratch::folder()? })
    }

    /// Returns the executable.
    pub fn build(&self, code: &str) -> Result<PathBuf> {
        let source = self.folder.path().join("main.c");
        let executable = source.with_extension(env::consts::EXE_EXTENSION);
        fs::write(&source, code)?;
        if executable.exists() {
            fs::remove_file(&executable)?;
        }
        let mut compiler = Command::new(&self.path);
        compiler.args(&self.flags).arg(&source).arg("-o").arg(&executable).arg("-lm");
        let ended = interrupt::output(&mut compiler, Stdio::piped())?;
        ensure!(ended.status.success(), "{self} does not build it ({})\n{}", ended.status, excerpt(&ended.stderr, 10));
        ensure!(executable.is_file(), "{self} made no program");
        Ok(executable)
    }
}

impl Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.name, self.flags.join(" "))
    }
}

/// A command's words. On Windows a backslash is part of a path, and escapes nothing.
pub fn split(command: &str, on_windows: bool) -> Option<Vec<String>> {
    if on_windows {
        return shlex::split(&command.replace('\\', r"\\"));
    }
    shlex::split(command)
}
