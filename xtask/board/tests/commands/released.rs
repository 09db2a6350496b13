//! Users' problems as each release made and stored them. They must keep working unchanged.
//!
//! The files in `released` stand for users' own, so never edit them to make these tests pass. Commit 57a4db5 recorded
//! stored-maze's snapshots and `inputs-from-seed-7.txt`, and commit 637ab51 recorded stored-rooms'.

use std::fs;
use std::path::{Path, PathBuf};
use test_support::{repository, target_folder, transcript, Outcome, Sandbox};

fn stored() -> PathBuf {
    repository().join("xtask/board/tests/released")
}

/// Every file under `folder`, as a path from `root`.
fn files(root: &Path, folder: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = format!("{folder}/{}", entry.unwrap().file_name().to_str().unwrap());
        if root.join(&path).is_dir() {
            found.extend(files(root, &path));
        } else {
            found.push(path);
        }
    }
    found
}

/// Runs `commands` on a copy of a stored problem with these case folders, none of whose files may change.
fn with_stored(package: &str, programs: &[&str], commands: impl FnOnce(&Sandbox)) {
    let sandbox = Sandbox::workspace();
    let folders = programs.iter().map(|name| format!("tests/{name}")).chain([format!("crates/{package}")]);
    let files: Vec<String> = folders.flat_map(|folder| files(&stored(), &folder)).collect();
    for file in &files {
        sandbox.write(file, fs::read(stored().join(file)).unwrap());
    }
    commands(&sandbox);
    for file in &files {
        assert_eq!(fs::read(sandbox.path(file)).unwrap(), fs::read(stored().join(file)).unwrap(), "{file}");
    }
}

/// The bundle must build in this judge's edition with the oldest compiler.
fn bundle(sandbox: &Sandbox, name: &str, judge: &str) -> Outcome {
    let rustc = std::env::var("OLDEST_RUSTC").unwrap_or("rustc".into());
    let flags = ["--judge", judge, "--rustc", &rustc, "--output", "submit.rs"];
    let outcome = sandbox.run(&[&["bundle", name], &flags[..]].concat()).passes().never_says("stopped early");
    assert!(sandbox.read("submit.rs").contains("fn solve(input: &mut Scanner, output: &mut Writer)"));
    outcome
}

#[test]
fn a_problem_from_the_first_release_works_unchanged() {
    const NAME: &str = "stored-maze";
    with_stored(NAME, &[NAME], |sandbox| {
        sandbox.run(&["test", NAME]).passes().says("8 cases, 7 snapshots");
        sandbox.run(&["judge", NAME]).passes();
        let flags = ["--compare", "exact", "--time-limit", "20", "--memory-limit", "512"];
        sandbox.run(&[&["judge", NAME, "tests/stored-maze/odd"], &flags[..]].concat()).passes();
        sandbox.run(&["judge", NAME, "--run", "echo 6", "--compare", "tokens"]).fails().says("1 AC, 2 WA");
        insta::assert_snapshot!(transcript());
        bundle(sandbox, NAME, "libreoj").says("on 8 cases");
        if cfg!(unix) {
            stress(sandbox, NAME);
        }
    });
}

fn stress(sandbox: &Sandbox, name: &str) {
    let (inputs, solution) = (sandbox.path("inputs.txt"), target_folder().join("release").join(name));
    let recorder = format!("tee -a '{}' | '{}'", inputs.display(), solution.display());
    let flags = ["--seed", "7", "--cases", "12", "--compare", "lines", "--time-limit", "20", "--memory-limit", "512"];
    sandbox.run(&[&["stress", name, "--against", &recorder], &flags[..]].concat()).passes();
    assert_eq!(sandbox.read("inputs.txt"), fs::read_to_string(stored().join("inputs-from-seed-7.txt")).unwrap());

    // Every input fails, so it shrinks to the least that the generator can make.
    let disagreement = sandbox.run(&[&["stress", name, "--run", "echo wrong"], &flags[..]].concat()).fails();
    disagreement.says("    1\n    1 1\n    1 1 1 1\n    #\n");
}

#[test]
fn a_problem_from_the_second_release_works_unchanged() {
    const NAME: &str = "stored-rooms";
    with_stored(NAME, &[NAME, "stored-third"], |sandbox| {
        // The sample's answer is another route, which only the checker takes, and stored-third's needs the tolerance.
        sandbox.run(&["test", NAME]).passes().says("4 cases, 2 snapshots");
        sandbox.run(&["test", "stored-third"]).passes();
        sandbox.run(&["judge", NAME]).passes();
        sandbox.run(&["judge", "stored-third", "--tolerance", "1e-9"]).fails().says("1 WA");
        insta::assert_snapshot!(transcript());

        let itself = target_folder().join("release").join(NAME).with_extension(std::env::consts::EXE_EXTENSION);
        let flags = ["--against", itself.to_str().unwrap(), "--cases", "10", "--time-limit", "20"];
        sandbox.run(&[&["stress", NAME], &flags[..]].concat()).passes();
        bundle(sandbox, NAME, "libreoj").says("on 4 cases");
    });
}
