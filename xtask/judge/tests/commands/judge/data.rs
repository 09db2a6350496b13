//! Data as it is downloaded. Each answer is a copy of its input, so `cat` passes only if the pairs are right.

use super::judge_data;
use crate::portable::{transcript, AMPLE_TIME, CAT};
use insta::assert_snapshot;
use test_support::Sandbox;

/// `#` stands for the number of a case.
const LAYOUTS: [(&str, &str); 20] = [
    ("#.in", "#.out"),
    ("#.in", "#.ans"),
    ("x.0#.in", "x.0#.sol"),
    ("KNIGHT#.IN", "knight#.out"),
    ("#.in.txt", "#.out.txt"),
    ("input#.txt", "output#.txt"),
    ("x.in#", "x.ou#"),
    ("k.in.#", "k.out.#"),
    ("I.#", "O.#"),
    ("in/random_#", "out/random_#"),
    ("in/#.txt", "out/#.txt"),
    ("in/#.in", "out/#.in"),
    ("input/input0#.txt", "output/output0#.txt"),
    ("x#.dat", "x#.out"),
    ("X#.INP", "X#.OUT"),
    ("x_input#.txt", "x_output#.txt"),
    ("test_in/#.txt", "test_out/#.txt"),
    ("in/group#/1", "out/group#/1"),
    ("tests/0#", "tests/0#.a"),
    ("data/secret/group#/1.in", "data/secret/group#/1.ans"),
];

#[test]
fn every_layout_is_paired_as_a_folder_and_as_one_file() {
    for (input, answer) in LAYOUTS {
        let sandbox = Sandbox::empty();
        for number in ["1", "2"] {
            sandbox.write(&format!("data/{}", input.replace('#', number)), number);
            sandbox.write(&format!("data/{}", answer.replace('#', number)), number);
        }
        judge_data(&sandbox, CAT, &[]).passes().says("2 cases: 2 AC").never_says("Not paired");
        judge_data(&sandbox, "echo 1", &[]).fails().says("2 cases: 1 AC, 1 WA");
        let second = format!("data/{}", input.replace('#', "2"));
        sandbox.run(&[&["judge", &second, "--run", "echo 2"][..], &AMPLE_TIME].concat()).passes().says("1 case: 1 AC");
    }
}

#[test]
fn cases_are_found_at_any_depth() {
    let sandbox = Sandbox::with(&[
        ("data/sample/1.in", "1"),
        ("data/sample/1.ans", "1"),
        ("data/secret/1.in", "2"),
        ("data/secret/1.ans", "2"),
        ("data/secret/large/1.in", "3"),
        ("data/secret/large/1.ans", "3"),
        ("data/input.txt", "not a case"),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("data/secret/up")).unwrap();
    judge_data(&sandbox, CAT, &[]).passes().says("3 cases").says("AC  secret/large/1").says("Not paired: input.txt");
    sandbox.write("data/1.in", "");
    sandbox.write("data/1.out", "");
    judge_data(&sandbox, CAT, &[]).passes().says("4 cases");
}

#[test]
fn what_cannot_be_paired_is_named_and_litter_is_not() {
    let files = ["input1.txt", "output1.txt", "input2.txt", "7.out", "config.yml", "input.cpp"];
    let litter = ["._input1.txt", "._1.in", ".DS_Store", "__MACOSX/1.in"];
    let sandbox = Sandbox::empty();
    for file in files.into_iter().chain(litter) {
        sandbox.write(&format!("data/{file}"), "");
    }
    judge_data(&sandbox, CAT, &[]).fails().says("2 cases: 1 AC, 1 without an answer");
    sandbox.run(&["judge", "data/7.out", "--run", CAT]).fails();
    sandbox.run(&["judge", "data"]).fails();
    sandbox.run(&["judge", "data", "a.cpp"]).fails();
    sandbox.run(&["judge", "./date", "--run", CAT]).fails();
    assert_snapshot!(transcript());
}

#[test]
#[cfg(unix)]
fn a_file_s_name_cannot_steer_the_terminal() {
    let sandbox = Sandbox::with(&[("data/1.in", ""), ("data/1.out", ""), ("data/\x1b[2J", "")]);
    judge_data(&sandbox, CAT, &[]).passes().says(r"Not paired: \u{1b}[2J");
}

#[test]
#[cfg(target_os = "linux")]
fn capitals_count_where_they_tell_two_cases_apart() {
    let sandbox = Sandbox::with(&[
        ("data/a.in", "a"),
        ("data/a.out", "a"),
        ("data/a.ans", "a\r\n"),
        ("data/a.sol", "a\r\n"),
        ("data/A.in", "A"),
    ]);
    judge_data(&sandbox, CAT, &[]).fails().says("1 AC, 1 without an answer");
    sandbox.write("data/A.out", "A");
    judge_data(&sandbox, CAT, &[]).passes().says("2 AC");
}

#[test]
#[cfg(windows)]
fn a_case_may_be_typed_in_other_capitals() {
    let sandbox = Sandbox::with(&[("d/1.in", ""), ("d/1.out", "1")]);
    sandbox.run(&["judge", r"D\1.IN", "--run", "echo 1"]).passes();
}

#[test]
#[cfg(unix)]
fn a_pipe_named_as_a_case_is_refused() {
    for (pipe, file) in [("data/1.in", "data/1.out"), ("data/1.out", "data/1.in")] {
        let sandbox = Sandbox::with(&[(file, "")]);
        test_support::Outcome::of(std::process::Command::new("mkfifo").arg(sandbox.path(pipe))).passes();
        judge_data(&sandbox, CAT, &[]).fails();
    }
    assert_snapshot!(transcript());
}
