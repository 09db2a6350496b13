//! A new problem, through the other commands.

use test_support::{release_build_of, repository, Outcome, Sandbox};

fn add_sample(sandbox: &Sandbox, name: &str) {
    sandbox.write(&format!("tests/{name}/sample.in"), "2 3\nA#B\n...\n");
    sandbox.write(&format!("tests/{name}/sample.out"), "4\n");
}

/// The starter generator makes inputs that the starter solution takes.
fn stress_against_itself(sandbox: &Sandbox, name: &str) {
    let itself = release_build_of(name);
    sandbox.run(&["stress", name, "--against", &itself, "--cases", "30", "--time-limit", "20"]).passes();
}

#[test]
fn a_new_problem_needs_only_a_sample_and_a_solution_and_its_tests_bite() {
    let sandbox = Sandbox::workspace();
    sandbox.run(&["new", "maze"]).passes();
    sandbox.run(&["test", "maze"]).fails();

    add_sample(&sandbox, "maze");
    sandbox.run(&["test", "maze", "--all"]).passes().says("ok  1 bundle");
    sandbox.write("tests/maze/sample.out", "5\n");
    sandbox.run(&["test", "maze", "--update"]).fails();
    add_sample(&sandbox, "maze");
    sandbox.run(&["judge", "maze"]).passes();
    stress_against_itself(&sandbox, "maze");
}

#[test]
fn in_a_project_of_one_s_own_every_command_works() {
    let library = repository().join("crates").join("board-core");
    let manifest =
        format!("[package]\nname = 'mine'\nedition = '2021'\n[dependencies]\nboard-core.path = {library:?}\n");
    let sandbox = Sandbox::with(&[("Cargo.toml", &manifest), ("src/bin/old.rs", "fn main() {}")]);
    sandbox.write("Cargo.lock", std::fs::read(repository().join("Cargo.lock")).unwrap());
    sandbox.run(&["new", "own-maze"]).passes();
    add_sample(&sandbox, "own-maze");
    sandbox.run(&["test", "--update"]).passes();

    // One solution that is half written holds up no other.
    sandbox.write("src/bin/old.rs", "fn main() {");
    sandbox.run(&["test", "own-maze"]).passes();
    sandbox.run(&["judge", "own-maze"]).passes();
    stress_against_itself(&sandbox, "own-maze");
    sandbox.run(&["bundle", "own-maze", "-o", "-"]).passes().says("matches the Cargo build on 1 case");
}

#[test]
fn hints_name_the_command_as_it_was_called() {
    let sandbox = Sandbox::with(&[("Cargo.toml", "[package]\nname = 'mine'"), ("src/lib.rs", "")]);
    Outcome::of(&mut sandbox.binary(&["board", "new", "first"]))
        .passes()
        .says("cargo board test first")
        .never_says("xtask");
    Outcome::of(&mut sandbox.binary(&["new", "second"])).passes().says("cargo-board test second").never_says("xtask");
    for command in ["test", "bundle", "judge", "stress", "new", "show"] {
        let help = Outcome::of(&mut sandbox.binary(&["board", command, "--help"])).passes();
        help.says(&format!("cargo board {command}")).never_says("xtask");
    }
}
