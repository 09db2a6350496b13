//! Problems as each release made and stored them. Their cases, snapshots and manifests must open whole.
//!
//! The files in `released` stand for users' own, so never edit them to make these tests pass. Commit 57a4db5 recorded
//! stored-maze and `inputs-from-seed-7.txt`, 637ab51 recorded stored-rooms, and 15b73df stored-starter and `own`.

use board_run::paths::relative;
use std::fs;
use std::path::{Path, PathBuf};
use test_support::{release_build_of, repository, Sandbox};
use walkdir::WalkDir;

fn stored() -> PathBuf {
    repository().join("xtask/board/tests/released")
}

/// Copies `folders` from `root`, runs `commands`, and checks that no file has changed.
fn with_stored(sandbox: &Sandbox, root: &Path, folders: &[&str], commands: impl FnOnce()) {
    let entries = folders.iter().flat_map(|folder| WalkDir::new(root.join(folder))).map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| relative(entry.path(), root));
    let files: Vec<String> = files.collect();
    for file in &files {
        sandbox.write(file, fs::read(root.join(file)).unwrap());
    }
    commands();
    for file in &files {
        let [before, after] = [root.join(file), sandbox.path(file)].map(|path| fs::read(path).unwrap());
        if file.contains("/bad/") && file.ends_with(".snap") {
            assert_eq!(status_and_output(&before), status_and_output(&after), "{file}");
        } else {
            assert_eq!(before, after, "{file}");
        }
    }
}

/// A refusal's snapshot without its message. The library may reword that, and `--update` then records it.
fn status_and_output(snapshot: &[u8]) -> &str {
    let (_, body) = std::str::from_utf8(snapshot).unwrap().split_once("\n---\n").unwrap();
    body.split_once("stderr:").unwrap().0
}

#[test]
fn a_problem_from_the_first_release_works_unchanged() {
    const NAME: &str = "stored-maze";
    let sandbox = Sandbox::workspace();
    with_stored(&sandbox, &stored(), &["crates/stored-maze", "tests/stored-maze"], || {
        sandbox.run(&["test", NAME, "--update"]).passes().says("8 cases, 8 snapshots");
        sandbox.run(&["judge", NAME, "--time-limit", "20"]).passes().says("3 AC");
        let flags = ["--compare", "exact", "--time-limit", "20", "--memory-limit", "512"];
        sandbox.run(&[&["judge", NAME, "tests/stored-maze/odd"], &flags[..]].concat()).passes().says("2 AC");
        sandbox.run(&["judge", NAME, "--run", "echo 6", "--compare", "tokens"]).fails().says("1 AC, 2 WA");
        let rustc = std::env::var("OLDEST_RUSTC").unwrap_or("rustc".into());
        sandbox.run(&["bundle", NAME, "--judge", "libreoj", "--rustc", &rustc, "-o", "-"]).passes().says("on 8 cases");
        if cfg!(unix) {
            stress(&sandbox, NAME);
        }
    });
}

/// A seed gives the inputs that it gave then.
fn stress(sandbox: &Sandbox, name: &str) {
    let recorder = format!("tee -a '{}' | '{}'", sandbox.path("inputs.txt").display(), release_build_of(name));
    let flags = ["--seed", "7", "--cases", "12", "--compare", "lines", "--time-limit", "20", "--memory-limit", "512"];
    sandbox.run(&[&["stress", name, "--against", &recorder], &flags[..]].concat()).passes();
    assert_eq!(sandbox.read("inputs.txt"), fs::read_to_string(stored().join("inputs-from-seed-7.txt")).unwrap());

    // Every input fails, so it shrinks to the least that the generator can make.
    let disagreement = sandbox.run(&[&["stress", name, "--against", "echo wrong"], &flags[..]].concat()).fails();
    disagreement.says("    1\n    1 1\n    1 1 1 1\n    #\n");
}

#[test]
fn a_problem_from_the_second_release_works_unchanged() {
    const NAME: &str = "stored-rooms";
    let sandbox = Sandbox::workspace();
    with_stored(&sandbox, &stored(), &["crates/stored-rooms", "tests/stored-rooms", "tests/stored-third"], || {
        // The sample's answer is another route, which only the checker takes, and stored-third's needs the tolerance.
        sandbox.run(&["test", NAME, "--update"]).passes().says("4 cases, 4 snapshots");
        sandbox.run(&["test", "stored-third"]).passes();
        sandbox.run(&["judge", NAME]).passes().says("2 AC");
        let flags = ["--against", &release_build_of(NAME), "--cases", "10", "--time-limit", "20"];
        sandbox.run(&[&["stress", NAME], &flags[..]].concat()).passes();
    });
}

#[test]
fn a_problem_from_the_third_release_works_unchanged() {
    let sandbox = Sandbox::workspace();
    with_stored(&sandbox, &stored(), &["crates/stored-starter", "tests/stored-starter"], || {
        // The sample passes only if the checker is called in its declared style.
        sandbox.run(&["test", "stored-starter", "--update"]).passes().says("3 cases, 3 snapshots");
    });
}

#[test]
fn a_project_of_one_s_own_from_the_third_release_works_unchanged() {
    let (sandbox, root) = (Sandbox::empty(), stored().join("own"));
    let library = format!("{:?}", repository().join("crates").join("board-core"));
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap();
    sandbox.write("Cargo.toml", manifest.replace(r#""../board-core""#, &library));
    sandbox.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
    with_stored(&sandbox, &root, &["examples", "src", "tests"], || {
        // The sample passes only by the comparison in its program's own table.
        sandbox.run(&["test"]).passes().says("stored-file: 1 case, 1 snapshot");
    });
}
