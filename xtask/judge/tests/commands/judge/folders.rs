//! Where a program runs, and what it can do to the cases from there.

use super::{doubling, judge_data, DOUBLES_IN_PYTHON};
use crate::portable::{transcript, AMPLE_TIME};
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

const USES_FILES: &str = "open('horse.out', 'w').write('5')";

fn horse() -> Sandbox {
    Sandbox::with(&[("horse.in", "2\n"), ("horse.out", "4\n")])
}

fn judge_here(sandbox: &Sandbox, program: &str) -> Outcome {
    sandbox.run(&[&["judge", ".", "--run", program][..], &AMPLE_TIME].concat())
}

#[test]
fn a_program_that_writes_a_file_named_as_the_answer_leaves_the_answer_alone() {
    let sandbox = horse();
    sandbox.write("class/al.py", USES_FILES);
    sandbox.write("class/bo.py", DOUBLES_IN_PYTHON);
    sandbox.write("class/cy.py", "print(5)");
    judge_here(&sandbox, "class").fails().says("al.py  WA     0/1\nbo.py  AC     1/1\ncy.py  WA     0/1");
    judge_here(&sandbox, "class/al.py").fails().says("1 WA");
    assert_snapshot!(transcript());
    judge_here(&sandbox, "echo 5 >horse.out").fails().says("1 WA");
    assert_eq!(sandbox.read("horse.out"), "4\n");
}

#[test]
#[cfg(unix)]
fn a_command_beside_the_cases_finds_the_user_s_files_but_not_the_answer() {
    let sandbox = horse();
    sandbox.write("my dir/double.sh", "read n; echo $((2 * n))");
    judge_here(&sandbox, "sh 'my dir/double.sh'").passes();
    judge_here(&sandbox, "cd 'my dir' && sh double.sh").passes();
    judge_here(&sandbox, "echo 5 | tee horse.out ./horse.in").fails().says("1 WA");
    judge_here(&sandbox, "cat horse.out").fails().says("1 RE");
    assert_eq!([sandbox.read("horse.in"), sandbox.read("horse.out")], ["2\n", "4\n"]);
}

#[test]
fn java_finds_its_class_beside_the_cases() {
    if super::has("javac") {
        let sandbox = horse();
        sandbox.write("Main.java", "class Main { public static void main(String[] a) { System.out.println(4); } }");
        Outcome::of(std::process::Command::new("javac").arg(sandbox.path("Main.java"))).passes();
        judge_here(&sandbox, "java Main").passes();
    }
}

#[test]
fn a_folder_of_answers_alone_is_as_safe() {
    let sandbox = Sandbox::with(&[("in/horse.in", "2\n"), ("out/horse.out", "4\n")]);
    let mut judge = sandbox.binary(&["judge", "..", "--run", "echo 5 >horse.out"]);
    Outcome::of(judge.args(AMPLE_TIME).current_dir(sandbox.path("out"))).fails().says("1 WA");
    assert_eq!(sandbox.read("out/horse.out"), "4\n");
}

#[test]
fn elsewhere_a_program_runs_in_the_current_folder() {
    let sandbox = doubling();
    sandbox.write("factor", "2");
    sandbox.write("a.py", "print(int(open('factor').read()) * int(input()))");
    judge_data(&sandbox, "a.py", &[]).passes();
}

#[test]
fn a_case_that_changes_stops_the_run() {
    // The case that is running, one that is yet to run, and one that has run.
    for (input, victim) in [(2, "1.out"), (2, "2.in"), (3, "1.out")] {
        let sandbox = doubling();
        let victim = sandbox.path("data").join(victim);
        let program = format!("n = int(input())\nif n == {input}: open({victim:?}, 'w').write('555')\nprint(2 * n)");
        sandbox.write("class/al.py", program);
        sandbox.write("class/bo.py", "print(555)");
        judge_data(&sandbox, "class/al.py", &[]).fails().never_says("2 cases");
    }
    let sandbox = doubling();
    sandbox.write("class/al.py", format!("import os\nos.remove({:?})", sandbox.path("data/2.out")));
    sandbox.write("class/bo.py", DOUBLES_IN_PYTHON);
    judge_data(&sandbox, "class", &[]).fails().never_says("bo.py");
    assert_snapshot!(transcript());
}

#[test]
#[cfg(unix)]
fn named_files_are_served_in_a_fresh_scratch_folder() {
    let sandbox = Sandbox::with(&[
        ("data/1.in", "7\n"),
        ("data/1.out", "7\n"),
        ("data/2.in", "7\n"),
        ("data/2.out", "7\n"),
        ("my 马.sh", "cat horse.in >>horse.out; echo noise; echo >litter; echo spoiled >horse.in"),
        ("horse.in", "the user's own"),
        ("horse.out", "the user's own"),
    ]);
    let before = sandbox.entries("");
    let judge = |program| judge_data(&sandbox, program, &["--input-file", "horse.in", "--output-file", "horse.out"]);
    judge("sh 'my 马.sh'").passes();
    judge("cat horse.in").fails().says("2 WA");
    judge("cat >horse.out").fails().says("2 WA");
    judge("yes >horse.out").fails().says("2 WA");
    judge_data(&sandbox, "cat >a.txt", &[]).fails().says("2 WA");
    judge_data(&sandbox, "cat a.txt", &["--input-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat >a.txt", &["--output-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat", &["--input-file", "../a.txt"]).fails();
    assert_snapshot!(transcript());
    assert_eq!(sandbox.entries(""), before);
    assert_eq!([sandbox.read("data/1.in"), sandbox.read("horse.in")], ["7\n", "the user's own"]);
    assert_eq!(sandbox.read("horse.out"), "the user's own");
}
