//! Snapshots.

use crate::problem::{Problem, HARNESS, PUPPET};
use test_support::{transcript, Outcome};

#[test]
fn a_snapshot_is_recorded_on_request_and_never_overrules_an_answer() {
    let problem = Problem::new("recorded", "", PUPPET);
    problem.case("sample", "1\n", "1\n");
    problem.test(&[]).passes();
    assert_eq!(problem.files(), ["sample.in", "sample.out"]);

    problem.write("sample.snap.new", "stale");
    problem.test(&["--update"]).passes();
    let recorded = problem.read("sample.snap");
    assert!(recorded.ends_with("---\nstatus: 0\nstdout: [\n    \"1\\n\",\n]\nstderr: []\n"), "{recorded}");

    problem.write("sample.out", "2\n");
    problem.test(&[]).fails();
    problem.case("sample", "3\n", "2\n");
    problem.test(&["--update"]).fails();
    assert_eq!(problem.read("sample.snap"), recorded);
    assert_eq!(problem.files(), ["sample.in", "sample.out", "sample.snap"]);
    insta::assert_snapshot!(transcript());
}

#[test]
fn a_changed_snapshot_waits_as_insta_s_variable_says() {
    let problem = Problem::new("pending", "", PUPPET);
    let test_with = |update| Outcome::of(problem.sandbox.binary(&["test", "pending"]).env("INSTA_UPDATE", update));
    let refusals = || problem.sandbox.entries("tests/pending/bad");
    problem.case("sample", "1\n", "1\n");
    problem.write("bad/word.in", "refuse");
    test_with("no").fails().never_says("panicked");
    assert_eq!(refusals(), ["word.in"]);

    problem.test(&[]).fails().says(r#""refused\n""#).says("FAILED pending/bad/word");
    assert_eq!(refusals(), ["word.in", "word.snap.new"]);
    test_with("always").passes().says("2 cases, 2 snapshots");
    assert_eq!(refusals(), ["word.in", "word.snap"]);
}

#[test]
fn a_review_asks_once_about_each_changed_snapshot() {
    let problem = Problem::new("reviewed", HARNESS, PUPPET);
    let write_all = |text| ["a", "b", "c"].map(|case| problem.case(case, text, text));
    write_all("old\n");
    problem.test(&["--update"]).passes().says("4 passed");
    problem.cargo_test().passes().says("3 passed");
    write_all("new\n");
    problem.cargo_test().says("0 passed; 3 failed");
    assert!(problem.read("a.snap.new").contains("\"new"));

    // The input ends before the last question, which is then a no.
    let outcome = problem.sandbox.run_with_input(&["test", "reviewed", "--review"], b"n\nY\r\n").fails();
    assert_eq!(outcome.stdout.matches("Accept it?").count(), 3);
    let is_new = |case| problem.read(&format!("{case}.snap")).contains("\"new");
    assert_eq!(["a", "b", "c"].map(is_new), [false, true, false]);
    assert!(!problem.files().contains(&"b.snap.new".into()));
    problem.test(&[]).fails().says("1 passed, 2 failed");
}
