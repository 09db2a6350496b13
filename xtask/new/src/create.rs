//! Adds a problem to the workspace, whole or not at all.

use super::destination::Destination;
use super::problem::Problem;
use super::{files, manifest, name};
use anyhow::{ensure, Context, Result};
use board_run::console;
use board_run::output::{count, save};
use board_run::paths;
use board_run::workspace::Workspace;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns what to tell the user: where the problem is, and what to do next.
pub fn create(name: &str, problem: &Problem, workspace: &Workspace) -> Result<String> {
    name::check(name, workspace)?;
    let destination = Destination::find(workspace)?;
    let cases = workspace.root().join("tests").join(name);

    let mut changes = Changes::default();
    changes.add(&destination.source(name), &files::source(name, problem))?;
    changes.add(&destination.generator(name), &files::generator(name))?;
    changes.add_folder(&cases)?;
    for (number, sample) in (1..).zip(&problem.samples) {
        let stem = if problem.samples.len() == 1 { "sample".into() } else { format!("sample-{number}") };
        changes.add(&cases.join(format!("{stem}.in")), &files::with_final_newline(&sample.input))?;
        changes.add(&cases.join(format!("{stem}.out")), &files::with_final_newline(&sample.output))?;
    }
    let manifest = destination.manifest(name);
    if let Destination::OwnCrate(_) = destination {
        changes.add(&manifest.with_file_name("README.md"), &files::readme(name, problem))?;
        changes.add(&manifest, &manifest::of_crate(name, problem)?)?;
    } else {
        changes.edit(&manifest, |text| manifest::with_rules(text, name, problem))?;
    }
    // Loading also proves that Cargo takes the manifest. One that it refused would break every command.
    if Workspace::load()?.program(name).is_err() {
        // The package has `autobins = false`.
        changes.edit(&manifest, |text| manifest::with_binary(text, name))?;
    }
    changes.keep();
    Ok(next_steps(name, problem, destination, &cases))
}

/// They are undone unless they are kept.
#[derive(Default)]
struct Changes(Vec<Change>);

enum Change {
    AddedFolder(PathBuf),
    AddedFile(PathBuf),
    Edited { file: PathBuf, before: String },
}

impl Changes {
    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let outermost_missing = folder.ancestors().take_while(|folder| !folder.exists()).last();
        self.0.extend(outermost_missing.map(|folder| Change::AddedFolder(folder.into())));
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
    }

    fn add(&mut self, file: &Path, text: &str) -> Result<()> {
        ensure!(!file.exists(), "{} exists, and is never overwritten", file.display());
        self.add_folder(file.parent().context("a file has a folder")?)?;
        self.0.push(Change::AddedFile(file.into()));
        save(file, text.as_bytes())
    }

    fn edit(&mut self, file: &Path, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let before = fs::read_to_string(file)?;
        let after = edit(&before).with_context(|| format!("cannot edit {}", file.display()))?;
        save(file, after.as_bytes())?;
        self.0.push(Change::Edited { file: file.into(), before });
        Ok(())
    }

    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for change in self.0.iter().rev() {
            // The error that led here is the one to report.
            let _ = match change {
                Change::AddedFolder(folder) => fs::remove_dir_all(folder),
                Change::AddedFile(file) => fs::remove_file(file),
                Change::Edited { file, before } => fs::write(file, before),
            };
        }
    }
}

fn next_steps(name: &str, problem: &Problem, destination: Destination, cases: &Path) -> String {
    let paths = [destination.source(name), destination.manifest(name), destination.generator(name), cases.into()];
    let [source, manifest, generator, cases] = paths.map(|path| paths::shown(&path));
    let mut steps = Vec::new();
    if !destination.has_library() {
        steps.push("Add the library: cargo add board-core --git URL, with its repository's URL".into());
    }
    let mut created = format!("Created {source} and {cases}");
    if problem.samples.is_empty() {
        steps.push(format!("Save the judge's sample as sample.in and sample.out in {cases}"));
    } else {
        created += &format!(", with {}", count(problem.samples.len(), "sample"));
    }
    let limits = format!("{} s, {} MB", problem.seconds(), problem.megabytes());
    if problem.seconds.is_some() && problem.megabytes.is_some() {
        created += &format!(". Its limits are {limits}");
    } else {
        steps.push(format!("Put the judge's limits in {manifest}, which has {limits}"));
    }
    steps.push(format!("Write your solution in {source}"));
    steps.extend(["test", "judge", "bundle"].map(|command| format!("{} {command} {name}", console::command())));
    let steps = (1..).zip(steps).map(|(number, step)| format!("  {number}. {step}")).join("\n");
    format!("{created}. Next:\n{steps}\nTo stress it, edit {generator}.")
}
