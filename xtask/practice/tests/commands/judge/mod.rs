#![cfg(unix)]

mod checkers;
mod data;
mod limits;
mod programs;

use crate::Sandbox;
use board_sandbox::Said;

/// Judges `program` on the sandbox's folder `data`, with a time limit that a busy machine will not reach.
fn judge_data(sandbox: &Sandbox, program: &str, flags: &[&str]) -> Said {
    sandbox.xtask(&[&["judge", "data", "--run", program, "--time-limit", "60"], flags].concat())
}

fn judge(cases: &Sandbox, flags: &[&str]) -> Said {
    Sandbox::repository()
        .xtask(&[&["judge", "knight-moves", cases.path("").to_str().unwrap(), "--time-limit", "60"], flags].concat())
}

/// Judges a shell command on one case with a large input and the answer `28`.
/// Unless `flags` set one, the time limit is one that a busy machine will not reach.
fn verdict_on(command: &str, flags: &[&str]) -> Said {
    let ample_time: &[&str] = if flags.contains(&"--time-limit") { &[] } else { &["--time-limit", "60"] };
    let cases = Sandbox::empty();
    cases.write("a.in", " ".repeat(1 << 20));
    cases.write("a.out", "28\n");
    cases.xtask(&[&["judge", ".", "--run", command], ample_time, flags].concat())
}

#[test]
fn a_problem_passes_its_own_cases_under_its_own_limits() {
    Sandbox::repository().xtask(&["judge", "min-steps"]).passes().says("AC  sample").says("(limits: 1 s, 64 MB)");
    Sandbox::repository()
        .xtask(&["judge", "min-steps", "--time-limit", "2.5", "--memory-limit", "32"])
        .passes()
        .says("(limits: 2.5 s, 32 MB)");
    Sandbox::repository().xtask(&["judge", "min-steps", "--time-limit", "nan"]).fails();
}

#[test]
fn cases_run_in_natural_order_and_one_without_an_answer_is_no_pass() {
    let cases = Sandbox::empty();
    judge(&cases, &[]).fails().says("has no cases");
    for (input, answer, text) in [("10.in", "10.ans", &b"1\r\n"[..]), ("2.IN", "2.OUT", b"\xFF\xFE1\0")] {
        cases.write(input, "8 0 0 1 2");
        cases.write(answer, text);
    }
    judge(&cases, &[]).passes();
    Sandbox::repository()
        .xtask(&["judge", "knight-moves", cases.path("10.in").to_str().unwrap()])
        .passes()
        .says("1 case: 1 AC");
    cases.write("9.in", "8 0 0 1 2");
    let said = judge(&cases, &[]).fails().says("3 cases: 2 AC, 1 without an answer");
    let names: Vec<_> = said.stdout.lines().take(3).filter_map(|line| line.split_whitespace().nth(1)).collect();
    assert_eq!(names, ["2", "9", "10"]);
}

#[test]
fn each_fault_gets_its_verdict() {
    verdict_on(r"printf '28 \r\n'", &[]).passes();
    verdict_on(r"printf '28 \r\n'", &["--compare", "exact"]).fails().says("WA ").says(r#"found    "28 \r\n""#);
    verdict_on("echo ' 28'", &["--compare", "tokens"]).passes();
    verdict_on("echo 28; echo oops >&2; exit 3", &[]).fails().says("RE ").says("oops");
    verdict_on("exit 127", &[]).fails().says("RE ");
    verdict_on("kill -SEGV $$", &[]).fails().says("RE ");
    verdict_on("while :; do :; done", &["--time-limit", "0.1"]).fails().says("TLE");
    verdict_on("yes", &[]).fails().says("WA ").says("output limit");
    verdict_on("./no-such-program", &[]).fails().says("cannot run");
}

#[test]
fn a_manifest_declares_rules_for_its_package_and_for_each_program() {
    let sandbox = Sandbox::workspace();
    let declare = |manifest: &str| sandbox.package("pair", manifest, "//- src/main.rs\n//- examples/twin.rs\n");
    sandbox.write("data/1.in", "1.0000001");
    sandbox.write("data/1.out", "1");
    let judge = |name, flags: &[&str]| sandbox.xtask(&[&["judge", name, "data", "--run", "cat"], flags].concat());

    // This is another problem, not pair's checker.
    sandbox.package("pair-checker", "", "//- src/main.rs\nfn main() {}");
    declare(
        "[package.metadata]\nlimits = { seconds = 7, megabytes = 64, twin.seconds = 9 }\njudge.twin.tolerance = 1e-6",
    );
    judge("pair", &[]).fails().says("1 WA (limits: 7 s, 64 MB)");
    judge("twin", &[]).passes().says("(limits: 9 s, 64 MB)");
    judge("twin", &["--tolerance", "1e-9"]).fails().says("1 WA");
    judge("twin", &["--compare", "exact"]).fails().says("1 WA");

    declare("[package.metadata.judge]\nchecker = 'sh check.sh'");
    sandbox.write("crates/pair/check.sh", "grep -q 0001 $2");
    judge("pair", &[]).passes();
    judge("pair", &["--checker", "false"]).fails().says("1 WA");

    let mistakes = [
        ("limits.second = 1", "unknown field `second`"),
        ("limits.seconds = -1", "seconds = -1: expected a number above 0"),
        ("limits.twine.seconds = 1", "no program is named \"twine\""),
        ("limits = 1", "expected a table"),
        ("judge.input-file = '../x'", "bare name"),
        ("judge.compare = 'words'", "unknown variant `words`"),
    ];
    for (mistake, complaint) in mistakes {
        declare(&format!("[package.metadata]\n{mistake}"));
        judge("pair", &[]).fails().says("crates/pair/Cargo.toml").says(complaint);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_left_behind_are_ended_even_in_a_session_of_their_own() {
    let notes = Sandbox::empty();
    let list = notes.path("children").display().to_string();
    verdict_on(&format!("sleep 600 & echo $! >{list}; setsid sleep 600 & echo $! >>{list}; sleep 0.1; echo 28"), &[])
        .passes();
    let is_alive = |child: &str| std::path::Path::new("/proc").join(child).exists();
    assert_eq!(notes.read("children").lines().map(is_alive).collect::<Vec<_>>(), [false, false]);
}
