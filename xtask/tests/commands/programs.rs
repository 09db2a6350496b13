//! Which programs and tests a run covers.

use crate::problem::{Problem, PUPPET};
use test_support::{transcript, Outcome, Sandbox};

#[test]
fn a_problem_s_own_tests_run_and_their_skips_are_reported() {
    let own = r#"//- tests/own.rs
        #[test]
        fn needs_a_tool() { std::fs::write(std::env::var("XTASK_SKIPPED").unwrap(), "some\nsome\n").unwrap() }
        #[test]
        fn fails_if_asked_to() { assert!(!std::path::Path::new("fail").exists(), "it was asked to") }"#;
    let problem = Problem::new("deep", "", &format!("{PUPPET}{own}"));
    // This also needs a stack of 40 MB.
    problem.case("a", "dive", "1\n");
    problem.test(&[]).passes().says("4 passed, 0 failed");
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
fn inside_a_package_a_name_means_its_own_program() {
    let sandbox = Sandbox::with(&[("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '2'")]);
    for round in ["first-round", "second-round"] {
        let source = format!("fn main() {{ println!({round:?}) }}");
        let files = format!("//- src/bin/task-a.rs\n{source}\n//- tests/task-a/1.in\n//- tests/task-a/1.out\n{round}");
        sandbox.package(round, "", &files);
    }
    sandbox.run(&["test"]).passes().says("2 passed");
    sandbox.run(&["test", "task-a"]).fails().says("run this in the folder of one");

    sandbox.write("crates/first-round/tests/task-a/1.out", "wrong");
    let test_in = |folder| Outcome::of(sandbox.binary(&["test", "task-a"]).current_dir(sandbox.path(folder)));
    test_in("crates/first-round").fails().says(r#"found    "first-round""#);
    test_in("crates/second-round/src").passes();
}

#[test]
fn an_unknown_name_gets_only_the_nearest() {
    let sandbox = Sandbox::with(&[("Cargo.toml", "[package]\nname = 'many'\nedition = '2021'")]);
    for number in 0..200 {
        sandbox.write(&format!("src/bin/round{number}.rs"), "");
    }
    sandbox.run(&["test", "round150x"]).fails();
    insta::assert_snapshot!(transcript());
}

#[test]
fn the_table_of_a_deleted_problem_holds_up_no_other() {
    let problem = Problem::new("kept-a", "[package.metadata.limits]\ngone.seconds = 2\nkept-b.seconds = 2", PUPPET);
    problem.case("a", "1\n", "1\n");
    problem.test(&[]).passes().says(r#"warning: no program is named "kept-b""#).never_says("gone");
}
