//! The files that a bundle must never replace.

use anyhow::{ensure, Result};
use board_run::cargo::Build;
use board_run::paths;
use board_run::workspace::Program;
use same_file::Handle;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Fails if `output` is a source, manifest or case of the workspace, or a file that `program` is built from.
pub fn refuse_to_replace(output: &Path, program: Program, build: &Build) -> Result<()> {
    if !output.is_file() {
        return Ok(());
    }
    let root = program.workspace.root();
    // Cargo lists what the build read, as a rule for `make`. That leaves out modules behind a `cfg`, such as tests.
    let rule = fs::read_to_string(build.executable.with_extension("d")).unwrap_or_default().replace("\\ ", "\0");
    let read = rule.split_whitespace().map(|file| root.join(file.replace('\0', " ")));
    let mut places = Vec::from(["Cargo.toml", "Cargo.lock", "tests"].map(|name| root.join(name)));
    // This one may be a link, which a walk follows only at its start.
    places.push(board_cases::find::folder_of(program));
    for package in program.workspace.packages() {
        places.extend(["Cargo.toml", "src", "tests"].map(|name| package.manifest_path.with_file_name(name).into()));
        places.extend(package.targets.iter().map(|target| PathBuf::from(&target.src_path)));
    }
    let beside = places.into_iter().flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());

    let replaced = Handle::from_path(output)?;
    let mut sources = read.chain(beside);
    let is_a_source = sources.any(|file| file.is_file() && Handle::from_path(file).is_ok_and(|file| file == replaced));
    ensure!(!is_a_source, "{} is one of the project's own files, so it is not replaced", paths::shown(output));
    Ok(())
}
