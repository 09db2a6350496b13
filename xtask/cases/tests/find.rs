//! Folders in, and the cases that are found there out.

use board_cases::case::Kind;
use board_cases::find::{self, Listing};
use board_run::paths::relative;
use itertools::Itertools;
use std::fs;
use tempfile::TempDir;

/// Each word of `files` is a path, with its contents after any `=`.
fn folder_with(files: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files.split(' ') {
        let (name, contents) = file.split_once('=').unwrap_or((file, ""));
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

/// `expected` has each case as `NAME>ANSWER`, and then each file that is left over after a `?`.
#[track_caller]
fn check(files: &str, expected: &str) {
    let folder = folder_with(files);
    let shown = |file: &_| relative(file, folder.path());
    let found = match find::in_folder(folder.path()) {
        Ok(Listing { cases, unpaired, .. }) => {
            let pairs =
                cases.iter().map(|case| format!("{}>{}", case.name, case.answer.as_deref().map_or("".into(), shown)));
            pairs.chain(unpaired.iter().map(|file| format!("?{}", shown(file)))).join(" ")
        }
        Err(error) => error.to_string(),
    };
    assert_eq!(found, expected);
}

#[test]
fn cases_lie_at_any_depth_but_not_in_a_tool_s_folder() {
    check("z.in z.out a/1.in a/1.ans a/b/input1.txt a/b/output1.txt", "z>z.out a/1>a/1.ans a/b/input1>a/b/output1.txt");
    check("1.in 1.out .git/2.in target/CACHEDIR.TAG target/stress/1.in", "1>1.out");
}

#[test]
fn the_order_is_natural_whatever_the_capitals() {
    check("B.in a.in c10.in C2.in", "a> B> C2> c10>");
}

#[test]
fn two_answers_or_inputs_that_differ_are_both_named() {
    let error = |role, both| format!("case 1 has two {role} that differ, {both}: remove the wrong one");
    check("1.in 1.ans=6 1.out=9", &error("answers", "1.out and 1.ans"));
    check("1.in 1.out=6 1.ans=6 1.sol=9", &error("answers", "1.ans and 1.sol"));
    check("1.in 1.out.txt=6 1.out", &error("answers", "1.out and 1.out.txt"));
    check("in/1 ans/1=6 out/1=9", &error("answers", "ans/1 and out/1"));
    check("in/1 in/1.ans=6 out/1.out=9", &error("answers", "out/1.out and in/1.ans"));
    check("1.in=3 1.in.txt=4 1.out", &error("inputs", "1.in and 1.in.txt"));
    check("1.in 1.ans=\u{feff}6\r\n 1.out=6", "1>1.out");
}

#[test]
fn a_lone_file_is_a_case_only_among_others_like_it() {
    check("1.in 1.out input.txt notes.dat 2024 built-in.txt", "1>1.out ?2024 ?built-in.txt ?input.txt ?notes.dat");
    check("1.dat 1.out 2.dat", "1>1.out 2>");
    check("a/input1.txt a/output1.txt b/input1.txt", "a/input1>a/output1.txt b/input1>");
    check("1.in=3 1.dat=4 1.out", "1>1.out ?1.dat");
}

#[test]
fn a_snapshot_is_no_input() {
    check("in/1 in/1.snap in/1.snap.new in/.gitkeep out/1", "1>out/1 ?in/.gitkeep");
}

#[test]
fn odd_and_bad_have_a_meaning_only_in_a_program_s_folder() {
    let kinds = |files| {
        let listing = find::in_folder(&folder_with(files).path().join("tests").join("p")).unwrap();
        listing.cases.iter().map(|case| case.kind).collect_vec()
    };
    assert!(kinds("tests/p/odd/1.in tests/p/bad/1.in") == [Kind::Ordinary; 2]);
    assert!(kinds("Cargo.toml tests/p/odd/1.in tests/p/bad/deep/input1.txt") == [Kind::Odd, Kind::Bad]);
}

#[test]
fn one_input_is_not_held_up_by_another_s_answers() {
    let folder = folder_with("1.in 1.out=9 1.ans=6 2.in 2.out");
    let case_of = |name| find::of_input(&folder.path().join(name));
    assert_eq!(case_of("2.in").unwrap().unwrap().answer, Some(folder.path().join("2.out")));
    assert!(case_of("1.in").is_err());
    assert!(case_of("2.out").unwrap().is_none());
}
