//! Each limit spares a right program and still stops its wrong twin.

use super::{judge_data, verdict_on};
use crate::Sandbox;
use board_sandbox::{interrupt, Said};

/// Holds 64 MB.
const HUNGRY: &str = "awk 'BEGIN { s = 1; for (i = 0; i < 26; i++) s = s s; print 28 }'";

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_as_large_as_the_memory_limit() {
    let dives_40_mb = "fn dive(depth: u32) -> u8 {
            let mut frame = [1; 1000];
            std::hint::black_box(&mut frame);
            if depth > 0 { frame[0] = dive(depth - 1) }
            std::hint::black_box(&frame)[0]
        }
        fn main() { println!(\"{}\", dive(40_000)) }";
    let sandbox = Sandbox::with(&[("data/1.in", ""), ("data/1.out", "1"), ("dive.rs", dives_40_mb)]);
    judge_data(&sandbox, "dive.rs", &["--memory-limit", "128"]).passes();
    judge_data(&sandbox, "dive.rs", &["--memory-limit", "16"]).fails().says("1 MLE");
}

#[test]
fn a_program_is_charged_only_with_its_own_memory() {
    let sandbox = Sandbox::empty();
    for (name, bytes) in [("1", 30 << 20), ("2", 18 << 20), ("3", 1 << 10)] {
        sandbox.write(&format!("data/{name}.in"), "x".repeat(bytes));
        sandbox.write(&format!("data/{name}.out"), "x".repeat(bytes));
    }
    judge_data(&sandbox, "cat", &["--memory-limit", "16", "--compare", "exact"]).passes();
    verdict_on(HUNGRY, &["--memory-limit", "16"]).fails().says("MLE").says("exceeded the memory");
}

#[test]
fn only_the_tail_of_standard_error_is_kept_and_it_never_counts() {
    let chatter = "yes chatter | head -c 70000000 >&2";
    let verdict = |ending: &str| verdict_on(&format!("{chatter}; {ending}"), &[]);
    verdict("echo 28").passes();
    verdict("echo 29").fails().says("WA ").says(r#"found    "29""#);
    verdict("echo last words >&2; exit 3").fails().says("RE ").says("    chatter\n    last words\n1 case");
}

#[test]
fn the_clock_allows_three_times_the_limit_and_says_so() {
    verdict_on("sleep 1.2; echo 28", &["--time-limit", "1"]).passes();
    let said = verdict_on("sleep 0.75; echo 28", &["--time-limit", "0.25"]).fails();
    said.says("TLE").says("the clock stopped it after 0.75 s").never_says("passed");
}

#[test]
fn tle_outranks_mle() {
    let hungry_and_slow = format!("{HUNGRY}; while :; do :; done");
    verdict_on(&hungry_and_slow, &["--memory-limit", "16", "--time-limit", "1"]).fails().says("1 TLE");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_takes_memory_without_end_is_stopped() {
    let insatiable = "awk 'BEGIN { s = 1; for (i = 0; i < 20; i++) s = s s; for (;;) kept[i++] = s i }'";
    verdict_on(insatiable, &["--memory-limit", "16"]).fails().says("1 MLE");
}

#[test]
fn ctrl_c_ends_the_program_and_leaves_no_scratch_folder() {
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", ""), ("temporary/kept", "")]);
    let arguments = ["judge", ".", "--run", "echo $$ >cue; exec sleep 600", "--time-limit", "100"];
    let mut xtask = sandbox.binary(&arguments);
    interrupt(xtask.env("TMPDIR", sandbox.path("temporary")), &sandbox.path("cue")).fails().says("interrupted");
    verdict_on(&format!("! kill -0 {} && echo 28", sandbox.read("cue").trim()), &[]).passes();
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", "")]);
    let mut xtask = sandbox.binary(&["judge", ".", "--run", "cat"]);
    let said = Said::by(xtask.env("TMPDIR", sandbox.path("gone"))).fails();
    said.says(&format!("the temporary folder {}: there is no such folder", sandbox.path("gone").display()));
}
