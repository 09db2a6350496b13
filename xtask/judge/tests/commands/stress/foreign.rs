//! `stress` with commands for its programs.

use super::{reproduce, saved_input};
use crate::portable::AMPLE_TIME;
use insta::assert_snapshot;
use test_support::{Outcome, Sandbox};

/// A row of 1 to 10 `x`s. Seed 1 gives 9, and each further seed one fewer.
const ROWS: &str = r#"printf "%0$((10 - $1 % 10))d\n" 0 | tr 0 x"#;

fn stress(sandbox: &Sandbox, reference: &str, against: &str, flags: &[&str]) -> Outcome {
    let programs = ["stress", "--generator", "sh rows.sh", "--reference", reference, "--against", against];
    sandbox.run(&[&programs[..], &AMPLE_TIME, flags].concat())
}

fn rows() -> Sandbox {
    Sandbox::with(&[("rows.sh", ROWS)])
}

/// How many further inputs are tried depends on the machine's speed.
fn transcript() -> String {
    let transcript = test_support::transcript();
    let further = regex_lite::Regex::new(r"\d+ further inputs?").unwrap();
    further.replace_all(&transcript, "[some] further inputs").into()
}

fn input_saved_in(sandbox: &Sandbox, outcome: &Outcome) -> String {
    saved_input(&sandbox.path(""), outcome)
}

#[test]
fn the_shortest_failing_input_is_reported_with_a_command_that_finds_it_again() {
    let sandbox = rows();
    stress(&sandbox, "cat", "cat", &["--cases", "10"]).passes();
    let outcome = stress(&sandbox, "cat", "sed s/xxxx/y/", &[]).fails();
    assert_eq!(input_saved_in(&sandbox, &outcome), "xxxx\n");
    reproduce(&sandbox, &outcome).fails().says("1 WA");
    assert_snapshot!(transcript());
}

#[test]
fn a_failure_is_reproduced_though_the_generator_ignores_its_seed() {
    let sandbox = Sandbox::with(&[("rows.sh", "mkdir used 2>/dev/null && echo x || echo fine")]);
    for (reference, against, verdict) in [("cat", "tr x y", "1 WA"), ("grep -v x", "cat", "The reference gets RE")] {
        let outcome = stress(&sandbox, reference, against, &[]).fails();
        reproduce(&sandbox, &outcome).fails().says(verdict);
        std::fs::remove_dir(sandbox.path("used")).unwrap();
    }
    assert_snapshot!(transcript());
}

#[test]
fn a_failure_that_does_not_repeat_is_called_flaky_and_kept() {
    let sandbox = rows();
    let outcome = stress(&sandbox, "cat", "mkdir once || cat", &[]).fails().says("flaky");
    assert_eq!(input_saved_in(&sandbox, &outcome), "xxxxxxxxx\n");
}

#[test]
fn an_agreement_that_proves_little_says_so() {
    let sandbox = rows();
    let agree = |program| stress(&sandbox, program, program, &["--cases", "4"]);
    agree("true").fails().never_says("agree");
    sandbox.write("rows.sh", "echo x");
    agree("cat").passes();
    assert_snapshot!(transcript());
}

#[test]
fn whoever_fails_is_named() {
    let sandbox = rows();
    stress(&sandbox, "exit 3", "cat", &[]).fails().says("The reference gets RE");
    stress(&sandbox, "cat", "cat", &["--checker", "exit 3 #"]).fails();
    stress(&sandbox, "cat", "echo y", &["--checker", "true"]).fails().says("it accepts junk");
    sandbox.write("rows.sh", "exit 1");
    stress(&sandbox, "cat", "cat", &[]).fails();
    sandbox.run(&["stress", "--against", "cat"]).fails();
    assert_snapshot!(transcript());
    sandbox.write("a.c", "oops");
    stress(&sandbox, "cat", "a.c", &[]).fails().says("a.c gets CE");
}

#[test]
fn a_checker_a_tolerance_and_named_files_apply() {
    let sandbox = Sandbox::with(&[("rows.sh", ROWS), ("as-long.sh", "[ $(wc -c <$2) = $(wc -c <$3) ]")]);
    let checked = ["--cases", "3", "--checker", "sh as-long.sh"];
    stress(&sandbox, "cat", "tr x y", &checked).passes();
    stress(&sandbox, "cat", "echo y", &checked).fails().says("gets WA");

    let flags = ["--cases", "3", "--tolerance", "0.1", "--output-file", "o"];
    stress(&sandbox, "echo 1 >o", "echo 1.05 >o", &flags).passes();
    stress(&sandbox, "echo 1 >o", "echo 1.5 >o", &flags).fails().says("gets WA");
    assert_snapshot!(transcript());
}

#[test]
fn a_large_input_is_not_charged_to_the_programs() {
    let sandbox = Sandbox::with(&[("rows.sh", "head -c 30000000 /dev/zero")]);
    stress(&sandbox, "wc -c", "wc -c", &["--cases", "2", "--memory-limit", "16"]).passes();
}
