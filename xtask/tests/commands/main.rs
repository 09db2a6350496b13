//! `test`, and the same cases under plain `cargo test`.

use std::process::Command;
use test_support::{target_folder, transcript, Outcome, Sandbox};

/// As the first two releases wrote it in each problem's manifest.
const HARNESS: &str = "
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
            "refuse" => { eprintln!("refused"); std::process::exit(1) }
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

    fn read(&self, file: &str) -> String {
        self.sandbox.read(&format!("tests/{}/{file}", self.name))
    }

    fn case(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    fn test(&self, flags: &[&str]) -> Outcome {
        self.sandbox.run(&[&["test", self.name], flags].concat())
    }

    /// The sandbox has no xtask of its own for the harness to build.
    fn cargo_test(&self) -> Outcome {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--package", self.name, "--test", "cases"]).current_dir(self.sandbox.path(""));
        cargo.env("INSTA_UPDATE", "no").env_remove("XTASK_CASES_ARE_DONE");
        Outcome::of(cargo.env("CARGO_TARGET_DIR", target_folder()).env("XTASK", env!("CARGO_BIN_EXE_xtask")))
    }
}

#[test]
fn a_solution_that_loops_or_floods_fails_with_the_name_of_its_case() {
    let problem = Problem::new("restless", "[package.metadata.limits]\nseconds = 0.25", PUPPET);
    problem.sandbox.write("crates/restless/loop", "");
    problem.case("a", "loop", "");
    problem.case("b", "loop", "");
    problem.test(&[]).fails();

    let problem = Problem::new("gushing", "", PUPPET);
    problem.case("a", "flood", "");
    problem.test(&[]).fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_pasted_answer_fails_until_it_is_mended() {
    let problem = Problem::new("pasted", "", PUPPET);
    problem.write("A.IN", "1\n2\n");
    problem.write("A.OUT", "1\r\n2");
    problem.case("wrong", "3\n", "4");
    problem.test(&["--update"]).fails().says("0 passed, 2 failed");
    problem.test(&["--fix-newlines"]).fails().says("1 passed, 1 failed");
    assert_eq!([problem.read("A.OUT"), problem.read("wrong.out")], ["1\n2\n", "4"]);
    assert_eq!(problem.sandbox.entries("tests/pasted"), ["A.IN", "A.OUT", "wrong.in", "wrong.out"]);
    insta::assert_snapshot!(transcript());
}

#[test]
fn each_mistake_in_a_case_folder_fails() {
    let problem = Problem::new("untidy", "", PUPPET);
    problem.case("sound", "1\n", "1\n");
    for file in ["lost.out", "lost.snap", "unanswered.in", "more.in.txt", "bad/accepted.in"] {
        problem.write(file, "1\n");
    }
    problem.test(&["--update"]).fails().says("1 passed, 5 failed");
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_snapshot_is_recorded_on_request_and_never_overrules_an_answer() {
    let problem = Problem::new("recorded", "", PUPPET);
    problem.case("sample", "1\n", "1\n");
    problem.test(&[]).passes();
    problem.write("bad/word.in", "refuse");
    problem.test(&[]).fails();
    assert_eq!(problem.sandbox.entries("tests/recorded"), ["bad", "sample.in", "sample.out"]);

    problem.test(&["--update"]).passes();
    let recorded = problem.read("sample.snap");
    assert_eq!(recorded, "---\nsource: xtask\n---\nstatus: 0\nstdout: [\n    \"1\\n\",\n]\nstderr: []\n");
    problem.cargo_test().passes().says("2 passed");

    problem.write("sample.out", "2\n");
    problem.test(&[]).fails();
    problem.case("sample", "3\n", "2\n");
    problem.test(&["--update"]).fails();
    assert_eq!(problem.read("sample.snap"), recorded);
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_review_asks_once_about_each_changed_snapshot() {
    let problem = Problem::new("reviewed", "", PUPPET);
    let write_all = |text| ["a", "b", "c"].map(|case| problem.case(case, text, text));
    write_all("old\n");
    problem.test(&["--update"]).passes();
    write_all("new\n");
    problem.cargo_test().says("0 passed; 3 failed");

    // The input ends before the last question, which is then a no.
    let outcome = problem.sandbox.run_with_input(&["test", "reviewed", "--review"], b"n\nY\r\n").fails();
    assert_eq!(outcome.stdout.matches("Accept it?").count(), 3);
    assert_eq!(["a", "b", "c"].map(|case| problem.read(&format!("{case}.snap")).contains("new")), [false, true, false]);
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_problem_s_own_tests_run_and_their_skips_are_reported() {
    let own = r#"//- tests/own.rs
        #[test]
        fn needs_a_tool() { std::fs::write(std::env::var("XTASK_SKIPPED").unwrap(), "some\nsome\n").unwrap() }
        #[test]
        fn fails_if_asked_to() { assert!(!std::path::Path::new("fail").exists(), "it was asked to") }"#;
    let problem = Problem::new("deep", "", &format!("{PUPPET}{own}"));
    // This also needs a stack of 40 MB, in the bundle too.
    problem.case("a", "dive", "1\n");
    problem.test(&["--all"]).passes().says("5 passed, 0 failed");
    insta::assert_snapshot!(transcript());

    problem.sandbox.write("crates/deep/fail", "");
    let outcome = problem.test(&[]).fails().says("it was asked to");
    outcome.says("To run it again: cargo xtask test deep\nskipped some\n3 passed, 1 failed");
}

#[test]
fn every_binary_and_example_runs_its_cases() {
    let wrong = "fn main() { println!(\"wrong\") }";
    let files = format!("{PUPPET}//- examples/variant.rs\n{wrong}\n//- src/bin/second.rs\n{wrong}");
    let problem = Problem::new("host", "", &files);
    problem.case("a", "right\n", "right\n");
    for name in ["variant", "second"] {
        problem.case(&format!("../{name}/a"), "", "right\n");
    }
    problem.sandbox.run(&["test"]).fails().says("1 passed, 2 failed");
    problem.sandbox.run(&["test", "variant"]).fails();
    problem.sandbox.run(&["test", "other"]).fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_declared_tolerance_and_named_files_hold_under_plain_cargo_test() {
    let manifest = "[package.metadata.judge]\ntolerance = 1e-3\ninput-file = 'horse.in'\noutput-file = 'horse.out'";
    let source = "//- src/main.rs\nfn main() { std::fs::copy(\"horse.in\", \"horse.out\").unwrap(); }";
    let problem = Problem::new("filed", manifest, source);
    problem.case("close", "0.3333", "0.333333\n");
    problem.cargo_test().passes().says("1 passed");
    problem.case("far", "0.33", "0.333333\n");
    problem.cargo_test().says("1 passed; 1 failed").says("filed/far").says("found    \"0.33\"");
    assert_eq!(problem.sandbox.entries("crates/filed"), ["Cargo.toml", "src"]);
}

#[test]
fn a_problem_s_own_checker_is_used_unasked_and_is_no_solution() {
    let checker = r#"//- examples/anagram-checker.rs
        fn main() {
            let letters = |place| {
                let mut letters = std::fs::read(std::env::args().nth(place).unwrap()).unwrap();
                letters.sort();
                letters
            };
            std::process::exit(i32::from(letters(2) != letters(3)))
        }"#;
    let problem = Problem::new("anagram", "", &format!("{PUPPET}{checker}"));
    problem.case("a", "ab\n", "ba\n");
    problem.test(&[]).passes();
    problem.sandbox.run(&["judge", "anagram"]).passes().says("1 AC");
    problem.case("b", "ab\n", "aa\n");
    problem.test(&[]).fails().says("1 passed, 1 failed");
    problem.sandbox.run(&["test", "anagram-checker"]).fails();
    insta::assert_snapshot!(transcript());
}
