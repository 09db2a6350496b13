//! `bundle --lang c`. These tests are skipped unless rustc, or else `WASM_RUSTC`, has the wasm32 target.

mod arithmetic;
mod command;
mod random_program;
mod solutions;

use crate::Sandbox;
use board_sandbox::{skip, Said};
use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Command;

/// A workspace in which C can be made.
struct Workshop {
    sandbox: Sandbox,
    rustc: String,
}

impl Workshop {
    fn new() -> Option<Self> {
        let rustc = match env::var("WASM_RUSTC") {
            Ok(named) => named,
            Err(_) if rustc_has_the_target() => "rustc".into(),
            Err(_) => {
                skip("the C bundle's tests, which need `rustup target add wasm32-unknown-unknown`");
                return None;
            }
        };
        if which::which(env::var("CC").unwrap_or("cc".into()).split(' ').next()?).is_err() {
            skip("the C bundle's tests, which need a C compiler");
            return None;
        }
        Some(Self { sandbox: Sandbox::workspace(), rustc })
    }

    fn problem(&self, name: &str, solution: &str, inputs: &[&str]) {
        self.problem_with(name, "", solution, inputs);
    }

    fn problem_with(&self, name: &str, more_manifest: &str, solution: &str, inputs: &[&str]) {
        self.sandbox.package(name, more_manifest, &format!("//- src/main.rs\n{solution}"));
        for (number, input) in inputs.iter().enumerate() {
            self.sandbox.write(&format!("tests/{name}/{number}.in"), input);
        }
    }

    fn try_bundle(&self, name: &str, flags: &[&str]) -> Said {
        self.sandbox.xtask(&[&["bundle", name, "--rustc", &self.rustc], flags].concat())
    }

    /// The command itself compares the C with the Cargo build on the problem's inputs.
    #[track_caller]
    fn bundle<'a>(&'a self, name: &'a str) -> Bundled<'a> {
        let said = self.try_bundle(name, &["--lang", "c", "-o", "-"]).passes();
        self.sandbox.write("bundle.c", &said.stdout);
        Bundled { sandbox: &self.sandbox, name, said }
    }
}

fn rustc_has_the_target() -> bool {
    let question = ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"];
    Path::new(Said::by(Command::new("rustc").args(question)).stdout.trim_end()).is_dir()
}

struct Bundled<'a> {
    sandbox: &'a Sandbox,
    name: &'a str,
    said: Said,
}

impl Bundled<'_> {
    fn code(&self) -> &str {
        &self.said.stdout
    }

    /// Builds it as `./bundle`, with a compiler and its flags.
    #[track_caller]
    fn build(&self, compiler: &str) -> Command {
        let words: Vec<&str> = compiler.split_whitespace().chain(["bundle.c", "-o", "bundle", "-lm"]).collect();
        Said::by(Command::new(words[0]).args(&words[1..]).current_dir(self.sandbox.path(""))).passes();
        Command::new(self.sandbox.path("bundle"))
    }

    /// Compares it with the Cargo build under each line of `C_COMPILERS`.
    #[track_caller]
    fn agrees_on_every_compiler(&self, input: &str) {
        self.sandbox.write("input", input);
        let run = |mut program: Command| Said::by(program.stdin(File::open(self.sandbox.path("input")).unwrap()));
        let expected = run(Command::new(board_sandbox::target_folder().join("release").join(self.name))).passes();
        for compiler in env::var("C_COMPILERS").unwrap_or("cc -O0".into()).lines() {
            let found = run(self.build(compiler)).passes();
            let difference = expected.stdout.lines().zip(found.stdout.lines()).find(|(a, b)| a != b);
            assert_eq!(difference, None, "with {compiler}");
            assert_eq!(found.stdout.len(), expected.stdout.len(), "with {compiler}");
        }
    }
}
