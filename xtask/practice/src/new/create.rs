//! Adds a problem's two folders to the workspace, whole or not at all.

use super::files::{self, File};
use super::name;
use super::problem::Problem;
use anyhow::{Context, Result};
use board_run::console::Console;
use board_run::output::{count, save, shown};
use board_run::workspace::{Workspace, GENERATOR_SUFFIX};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns what to tell the user: where the problem is, and what to do next.
pub fn create(name: &str, problem: &Problem, console: &Console) -> Result<String> {
    let workspace = Workspace::load(console)?;
    name::check(name, &workspace)?;
    let package = workspace.root().join("crates").join(name);
    let cases = workspace.root().join("tests").join(name);

    let mut new_folders = NewFolders(Vec::new());
    new_folders.add(&package, &files::package(name, problem)?)?;
    new_folders.add(&cases, &files::cases(problem))?;
    // A manifest that Cargo refuses would break every command.
    Workspace::load(console)?;
    new_folders.keep();
    Ok(next_steps(name, problem, &shown(&package), &shown(&cases)))
}

/// Folders that did not exist before. They are removed again unless they are kept.
struct NewFolders(Vec<PathBuf>);

impl NewFolders {
    fn add(&mut self, folder: &Path, files: &[File]) -> Result<()> {
        fs::create_dir(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
        self.0.push(folder.into());
        for file in files {
            save(&folder.join(&file.path), file.text.as_bytes())?;
        }
        Ok(())
    }

    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            // The error that led here is the one to report.
            let _ = fs::remove_dir_all(folder);
        }
    }
}

fn next_steps(name: &str, problem: &Problem, package: &str, cases: &str) -> String {
    let mut steps = Vec::new();
    let mut created = format!("Created {package} and {cases}");
    if problem.samples.is_empty() {
        steps.push(format!("Save the judge's sample as sample.in and sample.out in {cases}"));
    } else {
        created += &format!(", with {}", count(problem.samples.len(), "sample"));
    }
    let limits = format!("{} s, {} MB", problem.seconds(), problem.megabytes());
    if problem.seconds.is_some() && problem.megabytes.is_some() {
        created += &format!(". Its limits are {limits}");
    } else {
        steps.push(format!("Put the judge's limits in {package}/Cargo.toml, which has {limits}"));
    }
    steps.push(format!("Write `solve` in {package}/src/main.rs"));
    steps.push(format!("cargo xtask test {name}"));
    steps.push(format!("cargo xtask judge {name} [DIR]"));
    steps.push(format!("cargo xtask bundle {name}"));
    let steps = (1..).zip(steps).map(|(number, step)| format!("  {number}. {step}")).join("\n");
    format!("{created}. Next:\n{steps}\nTo stress it, edit {package}/examples/{name}{GENERATOR_SUFFIX}.rs.")
}
