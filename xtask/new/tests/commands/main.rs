//! `new`, run through the real binary.

mod listen;
mod listener;
mod own_project;

use test_support::{transcript, Sandbox};

#[test]
fn a_bad_or_taken_name_leaves_nothing_behind() {
    let sandbox = Sandbox::workspace();
    sandbox.write("tests/kept/mine.in", "mine");
    for name in
        ["", "../up", "two words", "1915", "é", "fn", "test", "deps", "COM1", "Placeholder", "itertools", "kept"]
    {
        sandbox.run(&["new", name]).fails().says(&format!("cannot name a problem {name:?}"));
    }
    insta::assert_snapshot!(transcript());
    let entries = |folder| sandbox.path(folder).read_dir().unwrap().count();
    assert_eq!((entries("crates"), entries("tests"), sandbox.read("tests/kept/mine.in")), (1, 2, "mine".into()));
}

#[test]
fn a_refused_name_gets_a_suggestion_that_works() {
    let sandbox = Sandbox::workspace();
    let long = "x".repeat(65);
    for (name, suggestion) in [
        ("1256", "problem-1256"),
        ("1256", "problem-1256-2"),
        ("Knight's tour", "knight-s-tour"),
        ("最少步数", "problem"),
        ("fn", "fn-2"),
        ("maze-generator", "maze-generator-2"),
        ("maze-checker", "maze-checker-2"),
        (&long, &long[..60]),
    ] {
        sandbox.run(&["new", name]).fails().says(&format!("Try {suggestion}\n"));
        sandbox.run(&["new", suggestion]).passes();
    }
}
