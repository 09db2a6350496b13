//! A problem in a workspace of its own.

use std::process::Command;
use test_support::{target_folder, Outcome, Sandbox};

/// As the first two releases wrote it in each problem's manifest.
pub const HARNESS: &str = "
[[test]]
name = 'cases'
path = '../../tests/harness.rs'
harness = false
";

/// A program that does what its input says.
pub const PUPPET: &str = r#"//- src/main.rs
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

pub struct Problem {
    pub sandbox: Sandbox,
    /// Each test has its own, because they share a target folder.
    name: &'static str,
}

impl Problem {
    pub fn new(name: &'static str, manifest: &str, files: &str) -> Self {
        let sandbox = Sandbox::workspace();
        sandbox.package(name, manifest, files);
        Self { sandbox, name }
    }

    pub fn write(&self, file: &str, contents: &str) {
        self.sandbox.write(&format!("tests/{}/{file}", self.name), contents);
    }

    pub fn read(&self, file: &str) -> String {
        self.sandbox.read(&format!("tests/{}/{file}", self.name))
    }

    pub fn files(&self) -> Vec<String> {
        self.sandbox.entries(&format!("tests/{}", self.name))
    }

    pub fn case(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    pub fn test(&self, flags: &[&str]) -> Outcome {
        self.sandbox.run(&[&["test", self.name], flags].concat())
    }

    /// Its manifest needs [`HARNESS`], which is given this xtask since the sandbox has none.
    pub fn cargo_test(&self) -> Outcome {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--package", self.name, "--test", "cases"]).current_dir(self.sandbox.path(""));
        cargo.env("INSTA_UPDATE", "new");
        Outcome::of(
            cargo.env("CARGO_TARGET_DIR", target_folder()).env("CARGO_BIN_EXE_xtask", env!("CARGO_BIN_EXE_xtask")),
        )
    }
}
