//! Data as it is downloaded. Each answer is a copy of its input, so `cat` passes only if the pairs are right.

use super::judge_data;
use crate::Sandbox;
use board_sandbox::Said;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

/// `#` stands for the number of a case.
const LAYOUTS: [(&str, &str); 14] = [
    ("#.in", "#.out"),
    ("#.in", "#.ans"),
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
    ("tests/0#", "tests/0#.a"),
    ("data/secret/group#/1.in", "data/secret/group#/1.ans"),
];

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Also checks that nothing is left in the temporary folder or beside it.
fn judge_zip(zip: &[u8], program: &str) -> Said {
    let sandbox = Sandbox::with(&[("temporary/kept", "")]);
    sandbox.write("题目 data.ZIP", zip);
    let mut xtask = sandbox.binary(&["judge", "题目 data.ZIP", "--run", program, "--time-limit", "60"]);
    let said = Said::by(xtask.env("TMPDIR", sandbox.path("temporary")));
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
    assert_eq!(sandbox.entries(""), ["temporary", "题目 data.ZIP"]);
    said
}

#[test]
fn every_layout_is_paired_as_a_folder_and_as_one_file() {
    for (input, answer) in LAYOUTS {
        let sandbox = Sandbox::empty();
        for number in ["1", "2"] {
            sandbox.write(&format!("data/{}", input.replace('#', number)), number);
            sandbox.write(&format!("data/{}", answer.replace('#', number)), number);
        }
        judge_data(&sandbox, "cat", &[]).passes().says("2 cases: 2 AC").never_says("Not paired");
        judge_data(&sandbox, "echo 1", &[]).fails().says("2 cases: 1 AC, 1 WA");
        let second = format!("data/{}", input.replace('#', "2"));
        sandbox.xtask(&["judge", &second, "--run", "echo 2"]).passes().says("1 case: 1 AC");
    }
}

#[test]
fn it_descends_only_if_no_case_is_directly_in_the_folder() {
    let sandbox = Sandbox::with(&[
        ("data/sample/1.in", "1"),
        ("data/sample/1.ans", "1"),
        ("data/secret/1.in", "2"),
        ("data/secret/1.ans", "2"),
        ("data/secret/large/1.in", "3"),
        ("data/secret/large/1.ans", "3"),
        ("data/input.txt", "not a case"),
    ]);
    std::os::unix::fs::symlink("..", sandbox.path("data/secret/up")).unwrap();
    judge_data(&sandbox, "cat", &[]).passes().says("3 cases").says("AC  secret/large/1").says("Not paired: input.txt");
    sandbox.write("data/1.in", "");
    sandbox.write("data/1.out", "");
    judge_data(&sandbox, "cat", &[]).passes().says("1 case").says("Subfolders left out: sample, secret");
}

#[test]
fn what_cannot_be_paired_is_named_and_litter_is_not() {
    let files = ["input1.txt", "output1.txt", "input2.txt", "7.out", "config.yml", "input.cpp", "\x1b[2J"];
    let litter = ["._input1.txt", "._1.in", ".DS_Store", "__MACOSX/1.in"];
    let sandbox = Sandbox::empty();
    for file in files.into_iter().chain(litter) {
        sandbox.write(&format!("data/{file}"), "");
    }
    let said = judge_data(&sandbox, "cat", &[]).fails().says("2 cases: 1 AC, 1 without an answer");
    let said = said.says("--  input2").says(r"Not paired: 7.out, \u{1b}[2J, config.yml, input.cpp");
    said.never_says("._").never_says("MACOSX").never_says("DS_Store");
    sandbox.xtask(&["judge", "data/7.out", "--run", "cat"]).fails().says("a program goes after --run");
    sandbox.xtask(&["judge", "data"]).fails().says("give --run");
    sandbox.xtask(&["judge", "data", "a.cpp"]).fails().says("put --run before the program");
    sandbox.xtask(&["judge", "./date", "--run", "cat"]).fails().says("cannot read the cases in ./date");
}

#[test]
#[cfg(target_os = "linux")]
fn capitals_count_where_they_tell_two_cases_apart() {
    let sandbox = Sandbox::with(&[("data/a.in", "a"), ("data/a.out", "a"), ("data/a.ans", "old"), ("data/A.in", "A")]);
    judge_data(&sandbox, "cat", &[]).fails().says("1 AC, 1 without an answer");
    sandbox.write("data/A.out", "A");
    judge_data(&sandbox, "cat", &[]).passes().says("2 AC");
}

#[test]
fn a_zip_from_a_mac_is_judged() {
    let zip =
        zip(&[("马/1.in", "1"), ("马/1.out", "1"), ("马\\2.in", "2"), ("马\\2.out", "2"), ("__MACOSX/马/._1.in", "")]);
    judge_zip(&zip, "cat").passes().says("AC  马/2").says("2 cases");
    judge_zip(&zip, "echo 1").fails().says("1 AC, 1 WA");
    judge_zip(&zip[..zip.len() / 2], "cat").fails().says("cut short");
}

#[test]
fn a_zip_writes_nothing_outside_its_scratch_folder() {
    let outside = Sandbox::empty();
    let absolute = outside.path("1.in").display().to_string();
    for name in ["../1.in", "a/../../../1.in", "..\\1.in", &absolute] {
        judge_zip(&zip(&[(name, "")]), "cat").fails().says("would land outside");
    }
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("link", outside.path("").display(), SimpleFileOptions::default()).unwrap();
    linked.start_file("link/1.in", SimpleFileOptions::default()).unwrap();
    judge_zip(&linked.finish().unwrap().into_inner(), "cat").fails().says("is a link");
    assert!(outside.entries("").is_empty());
}

#[test]
fn a_zip_is_held_to_the_limit_and_to_the_size_that_it_declares() {
    let declaring = |size: u32| {
        let mut zip = zip(&[("1.in", &"0".repeat(1000))]);
        // The unpacked size is 24 bytes into the entry's record in the central directory.
        let place = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
        zip[place..place + 4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    judge_zip(&declaring(3 << 30), "cat").fails().says("it unpacks to 3072 MB, and the limit is 1024 MB");
    judge_zip(&declaring(10), "cat").fails().says("not what the zip declares");
}
