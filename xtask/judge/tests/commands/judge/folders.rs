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
fn a_command_runs_where_it_was_typed_and_may_build_there() {
    let sandbox = horse();
    sandbox.write("Makefile", "run: built\n\t@sh built\nbuilt:\n\t@echo 'read n; echo $$((2 * n))' >built\n");
    judge_here(&sandbox, "make -s run").passes();
    assert_eq!(sandbox.entries(""), ["Makefile", "built", "horse.in", "horse.out"]);
}

#[test]
#[cfg(unix)]
fn what_a_command_does_to_the_cases_is_undone() {
    let sandbox = doubling();
    sandbox.write("data/1.ans", "4\n");
    let date = || sandbox.path("data/2.out").metadata().unwrap().modified().unwrap();
    let before = date();
    for harm in ["echo 5 >data/2.out", "rm -r data", "chmod 400 data/2.in", "ln -sf 1.out data/2.out"] {
        let program = format!("read n; {harm}; echo $((2 * n))");
        judge_data(&sandbox, &program, &[]).passes().says("which has been put back");
        sandbox.run(&["judge", "data/1.in", "--run", &program]).passes();
        let texts = ["1.in", "1.out", "1.ans", "2.in", "2.out"].map(|file| sandbox.read(&format!("data/{file}")));
        assert_eq!(texts, ["2\n", "4\n", "4\n", "3\n", "6\n"], "{harm}");
        assert_eq!(date(), before);
    }
    judge_data(&sandbox, "echo 5 | tee data/1.out data/2.out", &[]).fails().says("2 WA");
}

#[test]
#[cfg(unix)]
fn a_compiler_s_a_out_is_no_answer() {
    let sandbox = doubling();
    sandbox.write("a.in", "2\n");
    super::write_executable(&sandbox, "a.out", "#!/bin/sh\nread n; echo $((2 * n))");
    judge_data(&sandbox, "./a.out", &[]).passes();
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
fn a_source_file_runs_in_an_empty_folder() {
    let sandbox = doubling();
    sandbox.write("a.py", format!("import os\nassert os.listdir() == []\nopen('litter', 'w')\n{DOUBLES_IN_PYTHON}"));
    judge_data(&sandbox, "a.py", &[]).passes();
    assert_eq!(sandbox.entries(""), ["a.py", "data"]);
}

/// A class in which each pupil but `bo` uses one of the coach's paths.
fn class_with_the_coach_s_paths() -> Sandbox {
    let sandbox = doubling();
    sandbox.write("marks.txt", "90");
    let [answer, input, marks] = ["data/2.out", "data/2.in", "marks.txt"].map(|file| sandbox.path(file));
    for (pupil, deed) in [
        ("al", format!("open({answer:?}, 'w').write('25')")),
        ("bo", "pass".into()),
        ("cy", format!("open({answer:?}).read()")),
        ("di", format!("os.remove({input:?})")),
        ("ed", format!("os.truncate({answer:?}, 0)")),
        ("fu", format!("os.remove({marks:?})")),
    ] {
        sandbox.write(&format!("class/{pupil}.py"), format!("import os\n{DOUBLES_IN_PYTHON}{deed}"));
    }
    sandbox
}

#[test]
fn a_source_file_can_neither_write_outside_its_folder_nor_read_an_answer() {
    let sandbox = class_with_the_coach_s_paths();
    #[cfg(unix)]
    std::os::unix::fs::symlink("data", sandbox.path("shortcut")).unwrap();
    let outcome = judge_data(&sandbox, "class", &[]).fails().says("bo.py  AC  AC");
    assert_eq!([sandbox.read("data/2.in"), sandbox.read("data/2.out")], ["3\n", "6\n"]);
    if outcome.stderr.contains("cannot confine") {
        return test_support::skip("a test of judge, which needs Landlock");
    }
    outcome.says("1 passed them all");
    assert_eq!(sandbox.read("marks.txt"), "90");
}

#[test]
#[cfg(target_os = "linux")]
fn without_landlock_it_says_so_once_and_the_cases_are_put_back() {
    // Runs a command as if the kernel were too old to know the call that makes a set of rules.
    let old_kernel = "#include <errno.h>\n#include <linux/filter.h>\n#include <linux/seccomp.h>
        #include <sys/prctl.h>\n#include <unistd.h>
        int main(int count, char **words) {
            struct sock_filter steps[] = {
                BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
                BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
            struct sock_fprog filter = {4, steps};
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
        }";
    let sandbox = class_with_the_coach_s_paths();
    sandbox.write("old.c", old_kernel);
    let run = |line: &str| {
        let mut shell = std::process::Command::new("sh");
        Outcome::of(shell.args(["-c", line]).arg(test_support::binary()).current_dir(sandbox.path("")))
    };
    run("cc old.c -o old").passes();
    let outcome = run("./old \"$0\" judge data --run class --time-limit 60").fails().says("bo.py  AC  AC");
    assert_eq!(outcome.stderr.matches("cannot confine").count(), 1, "{outcome}");
    assert_eq!([sandbox.read("data/2.in"), sandbox.read("data/2.out")], ["3\n", "6\n"]);
}

#[test]
#[cfg(unix)]
fn a_confined_program_still_has_its_streams_by_name_and_temporary_files() {
    let sandbox = doubling();
    let script = "#!/bin/sh -e\nt=$(mktemp); cat /dev/stdin >$t 2>/dev/null; echo $((2 * $(cat $t))) >/dev/stdout";
    super::write_executable(&sandbox, "data/double", script);
    judge_data(&sandbox, "data/double", &[]).passes();
}

#[test]
#[cfg(unix)]
fn a_link_to_the_answer_is_no_output_file() {
    let sandbox = horse();
    sandbox.write("a.py", format!("import os\nos.symlink({:?}, 'o')", sandbox.path("horse.out")));
    let judge = ["judge", ".", "--run", "a.py", "--output-file", "o", "--time-limit", "60"];
    sandbox.run(&judge).fails().says("it did not write o, and");
}

#[test]
fn an_output_file_with_other_capitals_is_named() {
    let sandbox = doubling();
    sandbox.write("a.py", "open('Horse.out', 'w').write(str(2 * int(input())))");
    // Elsewhere, the two names are usually one file.
    if cfg!(target_os = "linux") {
        let outcome = judge_data(&sandbox, "a.py", &["--output-file", "horse.out"]).fails();
        outcome.says("it did not write horse.out, but wrote Horse.out");
    }
    judge_data(&sandbox, "a.py", &[]).fails().says("It printed nothing, and wrote Horse.out");
}

#[test]
#[cfg(unix)]
fn named_files_leave_the_user_s_own_of_those_names_as_they_were() {
    let sandbox = Sandbox::with(&[
        ("data/1.in", "7\n"),
        ("data/1.out", "7\n"),
        ("data/2.in", "7\n"),
        ("data/2.out", "7\n"),
        ("my 马.sh", "cat horse.in >>horse.out; echo noise; echo spoiled >horse.in"),
        ("horse.in", "the user's own"),
        ("horse.out", "the user's own"),
    ]);
    let before = sandbox.entries("");
    let judge = |program| judge_data(&sandbox, program, &["--input-file", "horse.in", "--output-file", "horse.out"]);
    judge("sh 'my 马.sh'").passes();
    judge("cat horse.in").fails().says("2 WA");
    judge("cat >horse.out").fails().says("2 WA");
    judge("yes >horse.out").fails().says("2 WA");
    judge_data(&sandbox, "cat >/dev/null", &[]).fails().says("2 WA");
    judge_data(&sandbox, "cat a.txt", &["--input-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat >a.txt", &["--output-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat", &["--input-file", "../a.txt"]).fails();
    assert_snapshot!(transcript());
    assert_eq!(sandbox.entries(""), before);
    assert_eq!([sandbox.read("data/1.in"), sandbox.read("horse.in")], ["7\n", "the user's own"]);
    assert_eq!(sandbox.read("horse.out"), "the user's own");
}
