//! The files that a bundle must never replace.

use anyhow::{ensure, Result};
use board_run::cargo::Build;
use board_run::paths;
use board_run::workspace::Program;
use same_file::Handle;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Fails if `output` is one of the files that `program` is made from or tested with, by whatever name.
pub fn refuse_to_replace(output: &Path, program: Program, build: &Build) -> Result<()> {
    if !output.is_file() {
        return Ok(());
    }
    // Cargo lists what the build read, as a rule for `make`. That leaves out modules behind a `cfg`, such as tests.
    let rule = fs::read_to_string(build.executable.with_extension("d")).unwrap_or_default().replace("\\ ", "\0");
    let read = rule.split_whitespace().map(|file| program.workspace.root().join(file.replace('\0', " ")));
    let folders = [program.folder().join("src"), board_cases::find::folder_of(program)];
    let beside = folders.into_iter().flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());
    let roots = program.package.targets.iter().map(|target| &target.src_path).chain([&program.package.manifest_path]);

    let replaced = Handle::from_path(output)?;
    let mut sources = read.chain(beside).chain(roots.map(PathBuf::from));
    let is_a_source = sources.any(|file| file.is_file() && Handle::from_path(file).is_ok_and(|file| file == replaced));
    ensure!(!is_a_source, "{} is one of its own files, so it is not replaced", paths::shown(output));
    Ok(())
}
