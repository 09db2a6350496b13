//! Each limit spares a right program and still stops its wrong twin.

use super::judge_data;
#[cfg(unix)]
use super::verdict_on;
use test_support::Sandbox;
#[cfg(unix)]
use test_support::{interrupt, Outcome};

/// Holds 64 MB.
#[cfg(unix)]
const HUNGRY: &str = "awk 'BEGIN { s = 1; for (i = 0; i < 26; i++) s = s s; print 28 }'";

#[test]
#[cfg(not(target_os = "macos"))]
fn the_stack_is_as_large_as_a_judge_s_and_counts_as_memory() {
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
#[cfg(unix)]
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
#[cfg(unix)]
fn only_the_tail_of_standard_error_is_kept_and_it_never_counts() {
    let chatter = "yes chatter | head -c 70000000 >&2";
    let verdict = |ending: &str| verdict_on(&format!("{chatter}; {ending}"), &[]);
    verdict("echo 28").passes();
    verdict("echo 29").fails().says("WA ").says(r#"found    "29""#);
    verdict("echo last words >&2; exit 3").fails().says("RE ").says("    chatter\n    last words\n1 case");
}

#[test]
#[cfg(unix)]
fn the_clock_allows_three_times_the_limit_and_says_so() {
    verdict_on("sleep 2.5; echo 28", &["--time-limit", "1"]).passes();
    let outcome = verdict_on("sleep 3.6; echo 28", &["--time-limit", "1"]).fails();
    outcome.says("1 TLE").says("the clock stopped it after 3 s");
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_no_fault() {
    use std::process::Command;
    use std::time::{Duration, Instant};
    if !super::has("taskset") {
        return;
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1;
    let processor = allowed.trim_start().split(|symbol: char| !symbol.is_ascii_digit()).next().unwrap();
    let mut rival = Command::new("taskset").args(["-c", processor, "sh", "-c", "while :; do :; done"]).spawn().unwrap();

    // Beside its rival it gets under a tenth of the processor, and it works for 0.06 s.
    let works = "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$$/stat; [ $((user + system)) -lt 6 ]; do :; done";
    let began = Instant::now();
    let outcome =
        verdict_on(&format!("taskset -c {processor} nice -n 11 sh -c '{works}; echo 28'"), &["--time-limit", "0.12"]);
    rival.kill().unwrap();
    rival.wait().unwrap();
    outcome.passes();
    assert!(began.elapsed() > Duration::from_millis(360), "the rival did not hold it up");
}

#[test]
#[cfg(unix)]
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
#[cfg(unix)]
fn ctrl_c_ends_the_program_and_leaves_no_scratch_folder() {
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", ""), ("temporary/kept", "")]);
    let program = format!("echo $$ >'{}'; exec sleep 600", sandbox.path("cue").display());
    let mut xtask = sandbox.binary(&["judge", ".", "--run", &program, "--time-limit", "20"]);
    interrupt(xtask.env("TMPDIR", sandbox.path("temporary")), &sandbox.path("cue"));
    verdict_on(&format!("! kill -0 {} && echo 28", sandbox.read("cue").trim()), &[]).passes();
    assert_eq!(sandbox.entries("temporary"), ["kept"]);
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

#[test]
#[cfg(unix)]
fn a_missing_temporary_folder_is_named() {
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", "")]);
    let mut xtask = sandbox.binary(&["judge", ".", "--run", "cat"]);
    let outcome = Outcome::of(xtask.env("TMPDIR", sandbox.path("gone"))).fails();
    outcome.says(&format!("the temporary folder {}: there is no such folder", sandbox.path("gone").display()));
}
