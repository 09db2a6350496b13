//! Several programs in one table.

use super::{doubling, judge_data, DOUBLES_IN_C, DOUBLES_IN_PYTHON};
use crate::portable::transcript;
use insta::assert_snapshot;
use test_support::Sandbox;

#[test]
fn a_class_gets_one_table_whatever_goes_wrong_for_some() {
    let sandbox = doubling();
    sandbox.write("class/张三.c", DOUBLES_IN_C);
    sandbox.write("class/bo/horse.c", DOUBLES_IN_C.replace("2 * n", "n * n"));
    sandbox.write("class/._al.c", "");
    sandbox.write("class/notes.md", "");
    judge_data(&sandbox, "class", &[]).fails().says("bo      AC  WA   1/2\n张三.c  AC  AC   2/2");
    judge_data(&sandbox, "data", &[]).fails();
    assert_snapshot!(transcript());

    sandbox.write("al.c", "oops");
    let outcome = judge_data(&sandbox, "missing", &["--run", "al.c", "--run", "echo 6"]).fails().says("cannot run");
    outcome.says("missing  --  --   0/2\nal.c     CE  CE   0/2\necho 6   WA  AC   1/2");
}

#[test]
fn a_name_is_shown_as_it_is_written() {
    let sandbox = doubling();
    sandbox.write("class/李\u{3000}四.py", DOUBLES_IN_PYTHON);
    judge_data(&sandbox, "class", &[]).passes().says("李\u{3000}四.py  AC");
}

#[test]
fn a_table_keeps_its_headings_short() {
    let sandbox = Sandbox::with(&[("data/all/a/1.in", ""), ("data/all/a/1.out", "1"), ("data/all/2.in", "")]);
    judge_data(&sandbox, "echo 1", &["--run", "echo 2"]).fails();
    sandbox.write(&format!("data/all/{}.in", "n".repeat(100)), "");
    judge_data(&sandbox, "echo 1", &["--run", "echo 2"]).fails();
    assert_snapshot!(transcript());
}

#[test]
fn pupils_do_not_import_each_other() {
    let sandbox = doubling();
    let uses_a_queue = "import queue\nq = queue.Queue()\nq.put(int(input()))\nprint(2 * q.get())";
    sandbox.write("class/al.py", uses_a_queue);
    sandbox.write("class/queue.py", uses_a_queue);
    sandbox.write("class/heapq.py", DOUBLES_IN_PYTHON);
    judge_data(&sandbox, "class", &[]).passes();
    sandbox.write("class/bo.py", "import al");
    judge_data(&sandbox, "class", &[]).fails().says("bo.py     RE  RE");
}

#[test]
fn a_program_finds_the_modules_that_are_not_being_judged() {
    let sandbox = doubling();
    sandbox.write("mine/twice.py", "factor = 2");
    for program in ["mine/fast.py", "mine/slow.py"] {
        sandbox.write(program, "from twice import factor\nprint(factor * int(input()))");
    }
    judge_data(&sandbox, "mine/fast.py", &[]).passes();
    judge_data(&sandbox, "mine/fast.py", &["--run", "mine/slow.py"]).passes();
    assert_eq!(sandbox.entries("mine"), ["fast.py", "slow.py", "twice.py"]);
}

#[test]
fn a_source_that_cannot_be_judged_has_a_row_and_is_no_pass() {
    let sandbox = doubling();
    sandbox.write("class/al.py", DOUBLES_IN_PYTHON);
    sandbox.write("class/bo.go", "");
    sandbox.write("class/cy.cpp.txt", "");
    judge_data(&sandbox, "class", &[]).fails();
    judge_data(&sandbox, "class/bo.go", &[]).fails();
    assert_snapshot!(transcript());
}

#[test]
#[cfg(unix)]
fn a_link_is_a_pupil_and_one_that_leads_nowhere_is_no_pass() {
    let sandbox = doubling();
    sandbox.write("class/notes.md", "");
    sandbox.write("elsewhere/a.py", DOUBLES_IN_PYTHON);
    for (link, target) in [("al.py", "../elsewhere/a.py"), ("bo", "../elsewhere"), ("cy", "gone")] {
        std::os::unix::fs::symlink(target, sandbox.path("class").join(link)).unwrap();
    }
    judge_data(&sandbox, "class", &[]).fails();
    assert_snapshot!(transcript());
}

#[test]
#[cfg(target_os = "linux")]
fn a_pupil_whose_name_is_in_gbk_is_judged() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = doubling();
    sandbox.write("class/notes.md", "");
    for (extension, source) in [("c", DOUBLES_IN_C), ("py", DOUBLES_IN_PYTHON), ("rs", super::DOUBLES_IN_RUST)] {
        let file = sandbox.path("class").join(std::ffi::OsStr::from_bytes(b"\xD5\xC5\xC8\xFD"));
        std::fs::write(file.with_extension(extension), source).unwrap();
    }
    judge_data(&sandbox, "class", &[]).passes().says("张三.c   AC  AC").says("3 passed");
}

#[test]
fn one_problem_is_picked_from_each_pupil_s_folder() {
    let sandbox = doubling();
    for file in ["al/horse/horse.py", "bo/HORSE.py", "cy/horse/main.py"] {
        sandbox.write(&format!("class/{file}"), DOUBLES_IN_PYTHON);
    }
    for file in ["al/horse/brute.py", "al/maze/maze.py", "di/maze/maze.py", "ed/horse/horse.exe", "stray.py"] {
        sandbox.write(&format!("class/{file}"), "print(0)");
    }
    judge_data(&sandbox, "class", &["--problem", "horse"]).fails().says("3 passed").never_says("WA");
    judge_data(&sandbox, "class", &["--problem", "house"]).fails();
    judge_data(&sandbox, "class/stray.py", &["--problem", "horse"]).fails();
    assert_snapshot!(transcript());
}

#[test]
fn a_pupil_s_folder_is_one_program_with_its_helpers() {
    let sandbox = doubling();
    let in_c = format!("int twice(int);\n{}", DOUBLES_IN_C.replace("2 * n", "twice(n)"));
    let in_java = "class Run { public static void main(String[] a) {
        System.out.println(Aid.twice(new java.util.Scanner(System.in).nextInt())); } }";
    for (file, source) in [
        ("al/horse/solve.py", "from aid import twice\nprint(twice(int(input())))"),
        ("al/horse/aid.py", "def twice(n): return 2 * n"),
        ("bo/horse/run.c", &in_c),
        ("bo/horse/aid.c", "/* For main. */ int twice(int n) { return 2 * n; }"),
        ("bo/horse/rest.c", "// For main().\n/* See\n main(). */ int remain(int n) { return n % 2; }"),
        ("cy/horse/main.py", DOUBLES_IN_PYTHON),
        ("cy/horse/brute.py", "print(0)"),
    ] {
        sandbox.write(&format!("class/{file}"), source);
    }
    judge_data(&sandbox, "class", &[]).passes().says("3 programs");
    if super::has("javac") {
        sandbox.write("class/di/horse/Run.java", in_java);
        sandbox.write("class/di/horse/Aid.java", "public class Aid { static int twice(int n) { return 2 * n; } }");
    }
    judge_data(&sandbox, "class", &["--problem", "horse"]).passes();
}

#[test]
fn the_nearest_source_counts_and_two_as_near_are_both_named() {
    let sandbox = doubling();
    for file in
        ["al/last-week/add.py", "al/add.old.py", "bo/backup/add.py", "cy/add/old/add.py", "di/add.py", "ed/a/add.py"]
    {
        sandbox.write(&format!("class/{file}"), DOUBLES_IN_PYTHON);
    }
    for file in ["al/add.py", "bo/add/add.py", "cy/add/main.py", "di/add.c", "ed/b/add.py"] {
        sandbox.write(&format!("class/{file}"), "print(0)");
    }
    judge_data(&sandbox, "class", &["--problem", "add"]).fails().never_says("AC");
    assert_snapshot!(transcript());
}

#[test]
fn what_pupils_leave_in_their_folders_is_no_case() {
    let sandbox = doubling();
    for (file, text) in [("horse.py", DOUBLES_IN_PYTHON), ("horse.in", "1"), ("horse.out", "wrong")] {
        sandbox.write(&format!("class/al/horse/{file}"), text);
    }
    let judge = ["judge", ".", "--run", "class", "--problem", "horse", "--time-limit", "60"];
    sandbox.run(&judge).passes().says("on 2 cases").never_says("Not paired");
}
