//! Problems with many right answers, and problems with named files.

use super::{judge_data, verdict_on};
use crate::Sandbox;
use board_sandbox::Said;

/// Any two numbers whose sum is the input will do, and the answer file must be the third argument.
const SUM_CHECKER: &str = r#"
    read sum <"$1"; read a b <"$2"; read x y <"$3"
    [ "$x $y" = "1 9" ] || exit 3
    [ -n "$b" ] || { echo "expected two numbers" >&2; exit 2; }
    [ $((a + b)) = "$sum" ] || { echo "they add up to $((a + b))" >&2; exit 1; }"#;

fn sums() -> Sandbox {
    Sandbox::with(&[("data/1.in", "10\n"), ("data/1.out", "1 9\n"), ("check.sh", SUM_CHECKER)])
}

#[test]
fn a_checker_accepts_any_right_answer_and_no_wrong_one() {
    let sandbox = sums();
    let checked = |program| judge_data(&sandbox, program, &["--checker", "sh check.sh"]);
    judge_data(&sandbox, "echo 4 6", &[]).fails().says("1 WA");
    checked("echo 4 6").passes();
    checked("echo 4 7").fails().says("1 WA").says("they add up to 11");
    checked("echo 10").fails().says("1 WA").says("format").says("expected two numbers");
    checked("echo 4 6; exit 1").fails().says("1 RE");
}

#[test]
fn a_checker_that_fails_gives_no_verdict() {
    let sandbox = sums();
    sandbox.write("raises.py", "raise ValueError('no route')");
    sandbox.write("broken.py", "def");
    sandbox.write("tabs.py", "if 1:\n\tpass\n        pass");
    sandbox.write("broken.sh", "if then");
    sandbox.write("unfinished.sh", "if true; then");
    let scripts = ["python3 missing.py", "python3 tabs.py", "sh broken.sh", "bash broken.sh", "bash unfinished.sh"];
    let failing = ["exit 3 #", "exit 4 #", "kill -SEGV $$ #", "./missing", "if then", "raises.py", "broken.py"];
    for checker in failing.into_iter().chain(scripts) {
        let said = judge_data(&sandbox, "echo 1 9", &["--checker", checker]).fails();
        said.says("the checker failed").never_says("WA ").never_says("AC ");
    }
}

#[test]
#[ignore = "waits ten seconds"]
fn a_checker_that_hangs_gives_no_verdict() {
    let said = judge_data(&sums(), "echo 1 9", &["--checker", "sleep 600 #"]).fails();
    said.says("on case 1: the checker failed").says("the clock stopped it").never_says("TLE");
}

#[test]
fn a_tolerance_accepts_close_numbers_only() {
    verdict_on("echo 28.00001", &["--tolerance", "1e-6"]).passes();
    verdict_on("echo 28.00001", &[]).fails().says("WA ");
    verdict_on("echo 28.0001", &["--tolerance", "1e-6"]).fails().says("WA ");
    verdict_on("echo nan", &["--tolerance", "1000"]).fails().says("WA ");
    verdict_on("echo 28", &["--tolerance", "nan"]).fails().says("expected a number");
    verdict_on("echo 28", &["--tolerance", "1", "--compare", "exact"]).fails().says("cannot have a tolerance");
}

#[test]
fn named_files_are_served_in_a_fresh_scratch_folder() {
    let sandbox = Sandbox::with(&[
        ("data/1.in", "7\n"),
        ("data/1.out", "7\n"),
        ("data/2.in", "7\n"),
        ("data/2.out", "7\n"),
        ("my 马.sh", "cat horse.in >>horse.out; echo noise; echo >litter; echo spoiled >horse.in"),
        ("horse.in", "the user's own"),
        ("temporary/kept", ""),
    ]);
    let before = sandbox.entries("");
    let judge = |program| {
        let mut xtask = sandbox.binary(&["judge", "data", "--run", program, "--time-limit", "60"]);
        xtask.args(["--input-file", "horse.in", "--output-file", "horse.out"]);
        Said::by(xtask.env("TMPDIR", sandbox.path("temporary")))
    };
    judge("sh 'my 马.sh'").passes();
    judge("cat horse.in").fails().says("2 WA").says("did not write horse.out");
    judge("cat >horse.out").fails().says("2 WA");
    judge("yes >horse.out").fails().says("output limit");
    assert_eq!(sandbox.entries(""), before);
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
    assert_eq!(sandbox.read("data/1.in"), "7\n");

    judge_data(&sandbox, "cat >a.txt", &[]).fails().says("2 WA").says("name them with --input-file and --output-file");
    judge_data(&sandbox, "echo 8", &[]).fails().never_says("--output-file");
    judge_data(&sandbox, "cat a.txt", &["--input-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat >a.txt", &["--output-file", "a.txt"]).passes();
    judge_data(&sandbox, "cat", &["--input-file", "../a.txt"]).fails().says("bare name");
}
