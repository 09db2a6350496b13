//! What passes and fails in a case folder.

use crate::problem::{Problem, HARNESS, PUPPET};
use test_support::transcript;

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
fn a_pasted_answer_passes() {
    let problem = Problem::new("pasted", "", PUPPET);
    problem.case("sample", "1 2\n3 4\n", "\u{feff}1 2 \r\n3 4");
    problem.test(&[]).passes();
    problem.case("sample", "1 2\n3 4\n", "1 2 3 4");
    problem.test(&[]).fails();
}

#[test]
fn an_exact_problem_takes_only_the_very_bytes() {
    let problem = Problem::new("exact", "[package.metadata.test]\ncompare = 'exact'", PUPPET);
    problem.write("A.IN", "1\n2\n");
    problem.write("A.OUT", "1\r\n2");
    problem.case("padded", "3 \n", "3\n");
    problem.test(&["--update"]).fails().says("0 passed, 2 failed");
    problem.test(&["--fix-newlines"]).fails().says("1 passed, 1 failed");
    assert_eq!([problem.read("A.OUT"), problem.read("padded.out")], ["1\n2\n", "3\n"]);
    assert_eq!(problem.files(), ["A.IN", "A.OUT", "padded.in", "padded.out"]);
    insta::assert_snapshot!(transcript());
}

#[test]
fn each_mistake_in_a_case_folder_fails() {
    let problem = Problem::new("untidy", "", PUPPET);
    problem.case("sound", "1\n", "1\n");
    problem.case("large/big", "1\n", "2\n");
    for file in ["lost.out", "lost.snap", "unanswered.in", "input2.txt", "bad/accepted.in", "notes.md"] {
        problem.write(file, "1\n");
    }
    problem.write("output2.txt", "2\n");
    problem.test(&["--update"]).fails().says("1 passed, 6 failed");
    problem.write("sound.ans", "2\n");
    problem.test(&[]).fails().says("sound.out and sound.ans");
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_declared_tolerance_and_named_files_hold_under_plain_cargo_test() {
    let manifest = "[package.metadata.judge]\ntolerance = 1e-3\ninput-file = 'horse.in'\noutput-file = 'horse.out'";
    let source = "//- src/main.rs\nfn main() { std::fs::copy(\"horse.in\", \"horse.out\").unwrap(); }";
    let problem = Problem::new("filed", &format!("{manifest}{HARNESS}"), source);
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
    problem.case("b", "ab\n", "aa\n");
    problem.test(&[]).fails().says("1 passed, 1 failed");
    problem.sandbox.run(&["test", "anagram-checker"]).fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_program_cannot_read_another_case_s_answer() {
    let source = r#"//- src/main.rs
        fn main() {
            let named = std::io::read_to_string(std::io::stdin()).unwrap();
            println!("{}", std::fs::read(named).is_ok());
        }"#;
    let problem = Problem::new("curious", "", source);
    let path = |file| problem.sandbox.path(file).display().to_string();
    problem.case("a", &path("tests/curious/b.out"), "false\n");
    problem.case("b", &path("Cargo.toml"), "true\n");
    if !board_run::process::can_confine() {
        return test_support::skip("a test of test, which needs Landlock");
    }
    problem.test(&[]).passes();
}
