//! A new problem, through the other commands.

use crate::Sandbox;
use board_sandbox::{target_folder, Said};

#[test]
#[ignore = "builds a workspace and its tests"]
fn a_new_problem_needs_only_a_sample_and_a_solution_and_its_tests_bite() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask(&["new", "maze"]).passes().says("cargo xtask test maze");
    let test = |flags: &[&str]| {
        Said::by(sandbox.binary(&["test", "maze"]).current_dir(sandbox.path("crates/maze/src")).args(flags))
    };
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
