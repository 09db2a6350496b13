mod listen;
mod listener;
mod released;

use crate::sandbox::{command, target_folder, Said, Sandbox};

#[test]
#[ignore = "builds a workspace and its tests"]
fn a_new_problem_needs_only_a_sample_and_a_solution_and_its_tests_bite() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask(&["new", "maze"]).passes().says("cargo xtask test maze");
    let test = |flags: &[&str]| Said::by(command(&sandbox.path("crates/maze/src"), &["test", "maze"]).args(flags));
    test(&[]).fails().says("maze has no cases");

    sandbox.write("tests/maze/sample.in", "2 3\nA#B\n...\n");
    sandbox.write("tests/maze/sample.out", "4\n");
    let template = sandbox.read("crates/maze/src/main.rs");
    let print_with = |call: &str| {
        sandbox.write("crates/maze/src/main.rs", template.replace(r#"writeln!(output, "{}","#, call));
    };
    for sloppy in [r#"writeln!(output, "{} ","#, r#"write!(output, "{}","#] {
        print_with(sloppy);
        test(&["--update"]).fails().says(r#"expected ["4\n"]"#).says("Only the ends of lines differ");
    }
    // Contest code may use `unsafe`.
    print_with(r#"writeln!(unsafe { &mut *(output as *mut Writer) }, "{}","#);
    sandbox.xtask(&["judge", "maze"]).passes();
    // The starter generator makes inputs that the starter solution takes.
    let itself = format!("'{}'", target_folder().join("release/maze").display());
    sandbox.xtask(&["stress", "maze", "--against", &itself, "--cases", "30", "--time-limit", "20"]).passes();

    sandbox.write("tests/maze/bad/word.in", "two\n");
    test(&[]).fails().says("--update");
    test(&["--update"]).passes().says("matches the Cargo build on 2 cases");
    sandbox.write("tests/maze/bad/word.in", "three\n");
    test(&[]).fails().says("three");

    sandbox.write("tests/maze/more.in.txt", "1\n");
    test(&[]).fails().says("take the .txt off");
}

#[test]
#[ignore = "builds a workspace and its tests"]
fn no_program_passes_without_running_its_cases() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask(&["new", "host"]).passes();
    for (name, file) in [("variant", "examples/variant.rs"), ("second", "src/bin/second.rs")] {
        sandbox.write(&format!("crates/host/{file}"), "//! Wrong.\nfn main() { println!(\"wrong\") }");
        sandbox.write(&format!("tests/{name}/a.in"), "");
        sandbox.write(&format!("tests/{name}/a.out"), "right\n");
    }
    sandbox.xtask(&["test", "variant"]).fails().says(r#"found ["wrong\n"]"#);
    sandbox.xtask(&["test", "second"]).fails().says("does not reach second");
}

#[test]
fn a_bad_or_taken_name_leaves_nothing_behind() {
    let sandbox = Sandbox::workspace();
    sandbox.write("tests/kept/mine.in", "mine");
    for name in
        ["", "../up", "two words", "1915", "é", "fn", "test", "deps", "COM1", "Placeholder", "itertools", "kept"]
    {
        sandbox.xtask(&["new", name]).fails();
    }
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
        sandbox.xtask(&["new", name]).fails().says(&format!("Try {suggestion}\n"));
        sandbox.xtask(&["new", suggestion]).passes();
    }
}
