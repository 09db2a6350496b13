//! The harness, through `cargo xtask test` and through plain `cargo test`.

use crate::Sandbox;
use board_sandbox::{repository, target_folder, Said};
use std::process::Command;

const HARNESS: &str = "
[dev-dependencies]
insta.workspace = true
libtest-mimic.workspace = true
[[test]]
name = 'cases'
path = '../../tests/harness.rs'
harness = false
";

/// A program that does what its input says.
const PUPPET: &str = r#"//- src/main.rs
    fn main() {
        let order = std::io::read_to_string(std::io::stdin()).unwrap();
        match order.as_str() {
            "loop" => loop {},
            "flood" => loop { println!("{:1000}", "") },
            "dive" => println!("{}", dive(40_000)),
            "warn" => eprintln!("careful"),
            _ => print!("{order}"),
        }
    }
    fn dive(depth: u32) -> u8 {
        let mut frame = [1; 1000];
        if depth > 0 { frame[0] = dive(depth - 1) }
        std::hint::black_box(&frame)[0]
    }
    #[test]
    fn never_ends_if_asked_to() {
        while std::path::Path::new("loop").exists() {}
    }
"#;

struct Problem {
    sandbox: Sandbox,
    /// Each test has its own, because they share a target folder.
    name: &'static str,
}

impl Problem {
    fn new(name: &'static str, manifest: &str, files: &str) -> Self {
        let sandbox = Sandbox::workspace();
        sandbox.package(name, &format!("{manifest}\n{HARNESS}"), files);
        Self { sandbox, name }
    }

    fn write(&self, file: &str, contents: &str) {
        self.sandbox.write(&format!("tests/{}/{file}", self.name), contents);
    }

    fn xtask_test(&self, flags: &[&str]) -> Said {
        self.sandbox.xtask(&[&["test", self.name], flags].concat())
    }

    /// The sandbox has no xtask of its own for the harness to build.
    fn cargo_test(&self) -> Said {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--package", self.name, "--test", "cases"]).current_dir(self.sandbox.path(""));
        Said::by(cargo.env("CARGO_TARGET_DIR", target_folder()).env("XTASK", env!("CARGO_BIN_EXE_cargo-board")))
    }
}

#[test]
#[ignore = "builds a workspace and its tests"]
fn a_solution_that_loops_or_floods_fails_with_the_name_of_its_case() {
    let problem = Problem::new("restless", "[package.metadata.limits]\nseconds = 0.25", PUPPET);
    problem.sandbox.write("crates/restless/loop", "");
    for (case, order) in [("a", "loop"), ("b", "loop")] {
        problem.write(&format!("{case}.in"), order);
        problem.write(&format!("{case}.out"), "");
    }
    problem.xtask_test(&[]).fails().says(" in 5 s").says("not run, because restless did not finish case");

    let problem = Problem::new("gushing", "", PUPPET);
    problem.write("a.in", "flood");
    problem.write("a.out", "");
    problem.xtask_test(&[]).fails().says("gushing/a").says("exceeded the output limit");
}

#[test]
#[ignore = "builds a workspace and its tests"]
fn a_pasted_answer_fails_until_it_is_mended_and_only_snapshots_that_add_something_are_made() {
    let problem = Problem::new("pasted", "", PUPPET);
    let files = [("A.IN", "1\n2\n"), ("A.OUT", "1\r\n2"), ("wrong.in", "3\n"), ("wrong.out", "4")];
    for (file, contents) in files.into_iter().chain([("warns.in", "warn"), ("warns.out", "")]) {
        problem.write(file, contents);
    }
    problem.xtask_test(&["--update"]).fails().says("1 passed; 2 failed").says("cargo xtask test pasted --fix-newlines");
    problem.xtask_test(&["--update", "--fix-newlines"]).fails().says("2 passed; 1 failed");
    assert_eq!(problem.sandbox.read("tests/pasted/A.OUT"), "1\n2\n");
    assert_eq!(problem.sandbox.read("tests/pasted/wrong.out"), "4");
    let mut snapshots = problem.sandbox.entries("tests/pasted");
    snapshots.retain(|file| file.ends_with(".snap"));
    assert_eq!(snapshots, ["warns.snap"]);

    problem.write("wrong.out", "3\n");
    problem.write("A.snap", &problem.sandbox.read("tests/pasted/warns.snap"));
    problem.write("lost.out", "");
    let said = problem.xtask_test(&[]).fails().says("2 passed; 2 failed");
    said.says("if this snapshot is right").says("lost.out has no .in");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds a workspace and its tests"]
fn the_cases_and_the_bundle_get_a_large_stack_and_skips_are_reported() {
    let skips = r#"//- tests/skips.rs
        #[test]
        fn needs_a_tool() { std::fs::write(std::env::var("XTASK_SKIPPED").unwrap(), "some\nsome\n").unwrap() }"#;
    let problem = Problem::new("deep", "", &format!("{PUPPET}{skips}"));
    problem.write("a.in", "dive");
    problem.write("a.out", "1\n");
    problem.xtask_test(&[]).passes().says("on 1 case\nskipped some\nall tests passed");
}

#[test]
#[ignore = "builds a workspace and its tests"]
fn a_declared_tolerance_and_named_files_hold_under_plain_cargo_test() {
    let manifest = "[package.metadata.judge]\ntolerance = 1e-3\ninput-file = 'horse.in'\noutput-file = 'horse.out'";
    let source = "//- src/main.rs\nfn main() { std::fs::copy(\"horse.in\", \"horse.out\").unwrap(); }";
    let problem = Problem::new("filed", manifest, source);
    problem.write("close.in", "0.3333");
    problem.write("close.out", "0.333333\n");
    problem.cargo_test().passes().says("1 passed");
    problem.write("far.in", "0.33");
    problem.write("far.out", "0.333333\n");
    problem.cargo_test().says("1 passed; 1 failed").says("filed/far").says("found    \"0.33\"");
    assert_eq!(problem.sandbox.entries("crates/filed"), ["Cargo.toml", "src"]);
}

#[test]
#[cfg(unix)]
#[ignore = "builds a workspace and its tests"]
fn a_problem_s_own_checker_is_used_unasked_and_is_no_solution() {
    let tools = r#"//- examples/anagram-checker.rs
        fn main() {
            let letters = |place| {
                let mut letters = std::fs::read(std::env::args().nth(place).unwrap()).unwrap();
                letters.sort();
                letters
            };
            std::process::exit(i32::from(letters(2) != letters(3)))
        }
        //- examples/anagram-generator.rs
        fn main() { println!("ab") }"#;
    let problem = Problem::new("anagram", "", &format!("{PUPPET}{tools}"));
    problem.write("a.in", "ab\n");
    problem.write("a.out", "ba\n");
    problem.cargo_test().passes().says("1 passed");
    let xtask = |arguments: &[&str]| problem.sandbox.xtask(arguments);
    xtask(&["judge", "anagram"]).passes().says("checked by anagram-checker");
    xtask(&["judge", "anagram", "--run", "echo aa"]).fails().says("1 WA");
    xtask(&["stress", "anagram", "--against", "echo ba", "--cases", "2"]).passes();
    xtask(&["stress", "anagram", "--against", "echo aa"]).fails().says("gets WA");
    xtask(&["judge", "other"]).fails().says("the known ones are anagram\n");
    problem.write("a.out", "aa\n");
    problem.cargo_test().says("0 passed; 1 failed").says("the checker rejects");
}

#[test]
#[ignore = "builds xtask again"]
fn plain_cargo_test_builds_xtask_for_itself() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--package", "min-steps", "--test", "cases"]).current_dir(repository());
    Said::by(cargo.env("CARGO_TARGET_DIR", target_folder()).env_remove("XTASK")).passes().says("min-steps/sample");
}
