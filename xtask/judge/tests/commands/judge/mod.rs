mod checkers;
mod class;
mod contest;
mod data;
mod folders;
mod limits;
mod manifests;
mod programs;
mod zips;

use crate::portable::{transcript, AMPLE_TIME};
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

/// Judges `program` on the sandbox's folder `data`, with ample time unless `flags` set a limit.
fn judge_data(sandbox: &Sandbox, program: &str, flags: &[&str]) -> Outcome {
    let ample_time: &[&str] = if flags.contains(&"--time-limit") { &[] } else { &AMPLE_TIME };
    sandbox.run(&[&["judge", "data", "--run", program], ample_time, flags].concat())
}

/// Judges a command on one case with a large input and the answer `28`.
fn verdict_on(command: &str, flags: &[&str]) -> Outcome {
    judge_data(&Sandbox::with(&[("data/a.in", &" ".repeat(1 << 20)), ("data/a.out", "28\n")]), command, flags)
}

/// Two cases that ask for twice a number.
fn doubling() -> Sandbox {
    Sandbox::with(&[("data/1.in", "2\n"), ("data/1.out", "4\n"), ("data/2.in", "3\n"), ("data/2.out", "6\n")])
}

const DOUBLES_IN_C: &str = r#"#include <stdio.h>
    int main(void) {
    #ifndef ONLINE_JUDGE
        return 1;
    #endif
        int n;
        return scanf("%d", &n) != 1 || printf("%d\n", 2 * n) < 0;
    }"#;

const DOUBLES_IN_PYTHON: &str = "print(2 * int(input()))\n";

const DOUBLES_IN_RUST: &str = r#"#[cfg(ONLINE_JUDGE)] fn main() {
    println!("{}", 2 * std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<u8>().unwrap())
}"#;

fn write_executable(sandbox: &Sandbox, file: &str, contents: impl AsRef<[u8]>) {
    sandbox.write(file, contents);
    #[cfg(unix)]
    std::fs::set_permissions(sandbox.path(file), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

/// Whether `tool` is installed. If not, the test is said to be skipped.
fn has(tool: &str) -> bool {
    let is_installed = which::which(tool).is_ok();
    if !is_installed {
        test_support::skip(&format!("a test of judge, which needs {tool}"));
    }
    is_installed
}

#[test]
fn a_problem_passes_its_own_cases_under_its_own_limits() {
    let judge = |flags: &[&str]| Sandbox::repository().run(&[&["judge", "min-steps"], flags].concat());
    judge(&[]).passes().says("AC  sample").says("(limits: 1 s, 64 MB)");
    judge(&["--time-limit", "2.5", "--memory-limit", "32"]).passes().says("(limits: 2.5 s, 32 MB)");
    judge(&["--time-limit", "nan"]).fails().says("expected a number");
}

#[test]
fn cases_run_in_natural_order_and_one_without_an_answer_is_no_pass() {
    let sandbox = Sandbox::with(&[("data/notes.txt", "")]);
    judge_data(&sandbox, "echo 1", &[]).fails();
    for (input, answer, text) in [("10.in", "10.ans", &b"1\r\n"[..]), ("2.IN", "2.OUT", b"\xFF\xFE1\0")] {
        sandbox.write(&format!("data/{input}"), "");
        sandbox.write(&format!("data/{answer}"), text);
    }
    judge_data(&sandbox, "echo 1", &[]).passes();
    sandbox.write("data/9.in", "");
    judge_data(&sandbox, "echo 1", &[]).fails().says("3 cases: 2 AC, 1 without an answer");
    assert_snapshot!(transcript());
}

#[test]
#[cfg(unix)]
fn each_fault_gets_its_verdict() {
    verdict_on(r"printf '28 \r\n'", &[]).passes();
    verdict_on(r"printf '28 \r\n'", &["--compare", "exact"]).fails().says("1 WA");
    verdict_on("echo ' 28'", &["--compare", "tokens"]).passes();
    verdict_on(r"echo 28; printf 'oops\r\nagain\r\n' >&2; exit 3", &[]).fails().says("1 RE").says("    oops\n");
    verdict_on("exit 127", &[]).fails().says("1 RE");
    verdict_on("while :; do :; done", &["--time-limit", "0.1"]).fails().says("1 TLE");
    verdict_on("yes", &[]).fails().says("1 WA");
    assert_snapshot!(transcript());
    verdict_on("kill -SEGV $$", &[]).fails().says("1 RE");
}

#[test]
fn a_command_that_cannot_start_gets_no_verdict() {
    verdict_on("no-such-program", &[]).fails().says("cannot run").never_says("RE");
}

#[test]
fn a_tolerance_accepts_close_numbers_only() {
    verdict_on("echo 28.00001", &["--tolerance", "1e-6"]).passes();
    verdict_on("echo 28.00001", &[]).fails().says("1 WA");
    verdict_on("echo 28.0001", &["--tolerance", "1e-6"]).fails().says("1 WA");
    verdict_on("echo nan", &["--tolerance", "1000"]).fails().says("1 WA");
    verdict_on("echo 28", &["--tolerance", "nan"]).fails();
    verdict_on("echo 28", &["--tolerance", "1", "--compare", "exact"]).fails();
    assert_snapshot!(transcript());
}
