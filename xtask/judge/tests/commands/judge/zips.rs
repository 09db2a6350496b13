//! Data in a zip. Each answer is a copy of its input.

use crate::portable::{transcript, AMPLE_TIME, CAT};
use insta::assert_snapshot;
use itertools::Itertools;
use std::io::{Cursor, Write};
use test_support::{Outcome, Sandbox};
use zip::write::SimpleFileOptions;

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Also checks that nothing is left beside it.
fn judge_zip(zip: &[u8], program: &str) -> Outcome {
    let sandbox = Sandbox::empty();
    sandbox.write("题目 data.ZIP", zip);
    let outcome = sandbox.run(&[&["judge", "题目 data.ZIP", "--run", program][..], &AMPLE_TIME].concat());
    assert_eq!(sandbox.entries(""), ["题目 data.ZIP"]);
    outcome
}

#[test]
fn a_zip_from_a_mac_is_judged() {
    let zip =
        zip(&[("马/1.in", "1"), ("马/1.out", "1"), ("马\\2.in", "2"), ("马\\2.out", "2"), ("__MACOSX/马/._1.in", "")]);
    judge_zip(&zip, CAT).passes();
    judge_zip(&zip, "echo 1").fails().says("1 AC, 1 WA");
    judge_zip(&zip[..zip.len() / 2], CAT).fails();
    assert_snapshot!(transcript());
}

#[test]
fn a_zip_writes_nothing_outside_its_scratch_folder() {
    let outside = Sandbox::empty();
    let absolute = outside.path("1.in").display().to_string();
    for name in ["../1.in", "a/../../../1.in", "..\\1.in", &absolute] {
        judge_zip(&zip(&[(name, "")]), CAT).fails().says("would land outside");
    }
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("link", outside.path("").display(), SimpleFileOptions::default()).unwrap();
    linked.start_file("link/1.in", SimpleFileOptions::default()).unwrap();
    judge_zip(&linked.finish().unwrap().into_inner(), CAT).fails().says("is a link");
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
    judge_zip(&declaring(3 << 30), CAT).fails().says("it unpacks to 3072 MB, and the limit is 1024 MB");
    judge_zip(&declaring(10), CAT).fails().says("not what the zip declares");
}

/// A zip as Windows makes it in China: names in GBK, and nothing to say so.
fn gbk_zip(files: &[(&str, &str)]) -> Vec<u8> {
    let names = files.iter().map(|(name, _)| encoding_rs::GBK.encode(name).0).collect_vec();
    // The zip crate writes only UTF-8, so stand-ins of the same length are replaced.
    let stand_ins = ('A'..).zip(&names).map(|(letter, name)| letter.to_string().repeat(name.len())).collect_vec();
    let mut zip = zip(&stand_ins.iter().zip(files).map(|(stand_in, (_, text))| (&**stand_in, *text)).collect_vec());
    for (stand_in, name) in stand_ins.iter().zip(&names) {
        while let Some(place) = zip.windows(name.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[place..place + name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn no_case_is_lost_to_a_name_in_gbk() {
    // The second byte of 運 is a backslash.
    let zip = gbk_zip(&[("case1.in", "1"), ("case1.out", "1"), ("運算2.in", "2"), ("運算2.out", "2")]);
    judge_zip(&zip, "echo 1").fails().says("1 AC, 1 WA");
    judge_zip(&gbk_zip(&[("in/幸運", "1"), ("out/幸運", "1")]), "echo 1").passes();
    assert_snapshot!(transcript());
}

#[test]
fn no_case_is_lost_to_a_long_name() {
    let [long, too_long] = [50, 100].map(|length| "马".repeat(length));
    let names = ["1.in", "1.out", "2.in", "2.out"].map(|ending| format!("{long}/{too_long}{ending}"));
    let files = names.iter().map(String::as_str).zip(["1", "1", "2", "2"]).collect_vec();
    judge_zip(&gbk_zip(&files), CAT).passes().says("2 cases: 2 AC").says(&long);
}

#[test]
#[cfg(unix)]
fn nothing_is_left_in_the_temporary_folder() {
    let sandbox = Sandbox::with(&[("temporary/kept", "")]);
    sandbox.write("data.zip", zip(&[("1.in", "1"), ("1.out", "1")]));
    let mut judge = sandbox.binary(&["judge", "data.zip", "--run", "cat >o; echo >litter", "--output-file", "o"]);
    Outcome::of(judge.args(AMPLE_TIME).env("TMPDIR", sandbox.path("temporary"))).passes();
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
}

#[test]
fn a_pupil_whose_folder_is_empty_keeps_a_row() {
    let sandbox = Sandbox::with(&[("data/1.in", "3\n"), ("data/1.out", "3\n")]);
    let class = [("class/al/echo.py", "print(input())"), ("class/bo/", ""), ("class/cy/.DS_Store", "")];
    sandbox.write("class.zip", zip(&class));
    let marks = ["judge", "data", "--run", "class.zip", "--problem", "echo", "--csv", "marks.csv"];
    sandbox.run(&[&marks[..], &AMPLE_TIME].concat()).passes();
    let rows = sandbox.read("marks.csv");
    assert_eq!(rows.lines().skip(1).collect::<Vec<_>>(), ["1,al,100,100", "2,bo,0,0", "2,cy,0,0"]);
}
