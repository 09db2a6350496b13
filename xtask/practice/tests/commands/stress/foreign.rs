//! `stress` without a crate.

use super::saved_input;
use crate::Sandbox;
use board_sandbox::Said;

/// A row of 1 to 10 `x`s. Seed 1 gives 9, and each further seed one fewer.
const ROWS: &str = r#"printf "%0$((10 - $1 % 10))d\n" 0 | tr 0 x"#;

fn stress(sandbox: &Sandbox, reference: &str, against: &str, flags: &[&str]) -> Said {
    let mut xtask = sandbox.binary(&["stress", "--generator", "sh rows.sh", "--time-limit", "60"]);
    Said::by(xtask.args(["--reference", reference, "--against", against]).args(flags))
}

fn rows() -> Sandbox {
    Sandbox::with(&[("rows.sh", ROWS)])
}

fn input_saved_in(sandbox: &Sandbox, said: &Said) -> String {
    saved_input(&sandbox.path(""), said)
}

#[test]
fn the_shortest_failing_input_is_reported_with_a_command_that_finds_it_again() {
    let sandbox = rows();
    stress(&sandbox, "cat", "cat", &["--cases", "10"]).passes().says("agree on 10 cases").never_says("But");
    let said = stress(&sandbox, "cat", "sed s/xxxx/y/", &[]).fails().says("cannot shrink").never_says("flaky");
    assert_eq!(input_saved_in(&sandbox, &said), "xxxx\n");

    let words = shlex::split(said.says("--seed 6 ").stdout.lines().last().unwrap()).unwrap();
    Said::by(sandbox.binary(&[]).args(&words[2..])).fails().says("Case 1 of 1 fails");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_flaky_and_kept() {
    let sandbox = rows();
    let said = stress(&sandbox, "cat", "mkdir once || cat", &[]).fails().says("flaky");
    assert_eq!(input_saved_in(&sandbox, &said), "xxxxxxxxx\n");
}

#[test]
fn an_agreement_that_proves_little_says_so() {
    let sandbox = rows();
    let agree = |program| stress(&sandbox, program, program, &["--cases", "4"]).passes();
    agree("true").says("every answer was empty").never_says("seed.");
    sandbox.write("rows.sh", "echo x");
    agree("cat").says("only 1 different input. Check that it uses its seed").never_says("empty");
}

#[test]
fn whoever_fails_is_named() {
    let sandbox = rows();
    stress(&sandbox, "exit 3", "cat", &[]).fails().says("The reference gets RE");
    stress(&sandbox, "cat", "cat", &["--checker", "exit 3 #"]).fails().says("seed 1: the checker failed");
    sandbox.write("a.c", "oops");
    stress(&sandbox, "cat", "a.c", &[]).fails().says("a.c gets CE");
    sandbox.write("rows.sh", "exit 1");
    stress(&sandbox, "cat", "cat", &[]).fails().says("the generator failed on seed 1");
    sandbox.xtask(&["stress", "--against", "cat"]).fails().says("--reference").says("--generator");
}

#[test]
fn a_checker_a_tolerance_and_named_files_apply() {
    let sandbox = Sandbox::with(&[("rows.sh", ROWS), ("as-long.sh", "[ $(wc -c <$2) = $(wc -c <$3) ]")]);
    let checked = ["--cases", "3", "--checker", "sh as-long.sh"];
    stress(&sandbox, "cat", "tr x y", &checked).passes();
    stress(&sandbox, "cat", "echo y", &checked).fails().says("gets WA").says("--checker 'sh as-long.sh'");

    let flags = ["--cases", "3", "--tolerance", "0.1", "--output-file", "o"];
    stress(&sandbox, "echo 1 >o", "echo 1.05 >o", &flags).passes();
    stress(&sandbox, "echo 1 >o", "echo 1.5 >o", &flags).fails().says("gets WA").says("--output-file o");
}

#[test]
fn a_large_input_is_not_charged_to_the_programs() {
    let sandbox = Sandbox::with(&[("rows.sh", "head -c 30000000 /dev/zero")]);
    stress(&sandbox, "wc -c", "wc -c", &["--cases", "2", "--memory-limit", "16"]).passes();
}
