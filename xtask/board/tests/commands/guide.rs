//! The guide's programs, as a reader would try them in a project of their own.

use test_support::{repository, Sandbox};

fn project() -> Sandbox {
    let library = repository().join("crates").join("board-core");
    let manifest =
        format!("[package]\nname = 'reader'\nedition = '2021'\n[dependencies]\nboard-core.path = {library:?}\n");
    let sandbox = Sandbox::with(&[("Cargo.toml", &manifest)]);
    sandbox.write("Cargo.lock", std::fs::read(repository().join("Cargo.lock")).unwrap());
    sandbox
}

/// The text of each fenced block of this kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n')).collect()
}

#[test]
fn each_program_gives_its_output() {
    let guide = std::fs::read_to_string(repository().join("crates/board-core/README.md")).unwrap();
    let [programs, inputs, outputs] = ["rust,no_run", "input", "output"].map(|kind| blocks(&guide, kind));
    assert_eq!([programs.len(), inputs.len(), outputs.len()], [7; 3]);

    let sandbox = project();
    for (number, program) in programs.iter().enumerate() {
        sandbox.write(&format!("src/bin/guide-{number}.rs"), format!("#![deny(warnings)]\n{program}"));
        sandbox.write(&format!("tests/guide-{number}/sample.in"), inputs[number]);
        sandbox.write(&format!("tests/guide-{number}/sample.out"), outputs[number]);
    }
    sandbox.run(&["test"]).passes().says("7 passed, 0 failed");
}

#[test]
fn a_step_before_a_payment_is_told_what_to_write() {
    let sandbox = project();
    let hops = "board_core::Search::new(0..9, |at: u32, next| { next.step(at + 1); next.pay(at + 2, 3) })";
    sandbox.write("src/bin/hops.rs", format!("fn main() {{ {hops}; }}"));
    sandbox.write("tests/hops/sample.in", "");
    sandbox.write("tests/hops/sample.out", "");
    sandbox.run(&["test", "hops"]).fails().says("WriteEachStepAboveAsPayOne");
}
