//! A user's problem as commit 57a4db5, the first release, made and stored it. It must keep working unchanged.
//!
//! The files beside this one stand for users' own, so never edit them to make this test pass. The snapshots and
//! `inputs-from-seed-7.txt` were recorded with that release.

use crate::Sandbox;
use board_sandbox::{repository, target_folder};
use std::fs;
use std::path::{Path, PathBuf};

const NAME: &str = "stored-maze";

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

#[test]
#[ignore = "bundles most of board-core twice"]
fn a_problem_from_the_first_release_works_unchanged() {
    let sandbox = Sandbox::workspace();
    let files = [files(&stored(), "crates"), files(&stored(), "tests")].concat();
    for file in &files {
        sandbox.write(file, fs::read(stored().join(file)).unwrap());
    }

    let tested = sandbox.xtask(&["test", NAME]).passes().says("on 8 cases");
    tested.says("stored-maze/round-the-ring").says("stored-maze/odd/utf-16").says("stored-maze/bad/empty");
    judge(&sandbox);
    stress(&sandbox);
    sandbox.xtask(&["bundle", NAME, "--judge", "atcoder", "--rustc", "rustc", "--output", "submit.rs"]).passes();
    assert!(sandbox.read("submit.rs").contains("fn solve(input: &mut Scanner, output: &mut Writer)"));

    for file in &files {
        assert_eq!(fs::read(sandbox.path(file)).unwrap(), fs::read(stored().join(file)).unwrap(), "{file}");
    }
}

fn judge(sandbox: &Sandbox) {
    sandbox.xtask(&["judge", NAME]).passes().says("1 s, 256 MB").says("round-the-ring");
    let flags = ["--compare", "exact", "--time-limit", "20", "--memory-limit", "512"];
    sandbox.xtask(&[&["judge", NAME, "tests/stored-maze/odd"], &flags[..]].concat()).passes().says("20 s, 512 MB");
    sandbox.xtask(&["judge", NAME, "--run", "echo 6", "--compare", "tokens"]).fails().says("1 AC").says("2 WA");
}

fn stress(sandbox: &Sandbox) {
    let recorder = format!("tee -a inputs.txt | '{}'", target_folder().join("release").join(NAME).display());
    let flags = ["--seed", "7", "--cases", "12", "--compare", "lines", "--time-limit", "20", "--memory-limit", "512"];
    sandbox.xtask(&[&["stress", NAME, "--against", &recorder], &flags[..]].concat()).passes();
    assert_eq!(sandbox.read("inputs.txt"), fs::read_to_string(stored().join("inputs-from-seed-7.txt")).unwrap());

    // Every input fails, so it shrinks to the least that the generator can make.
    let disagreement = sandbox.xtask(&[&["stress", NAME, "--run", "echo wrong"], &flags[..]].concat()).fails();
    disagreement.says("    1\n    1 1\n    1 1 1 1\n    #\n");
}
