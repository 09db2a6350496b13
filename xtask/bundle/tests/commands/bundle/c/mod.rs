//! `bundle --lang c`. These tests are skipped unless rustc, or else `WASM_RUSTC`, has the wasm32 target.

mod arithmetic;
mod command;
mod large;
mod random_program;
mod solutions;

use board_cases::compare::Comparison;
use board_run::limits::Limits;
use board_run::process::{Launch, Run};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use test_support::{skip, Outcome, Sandbox};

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
        if which::which("cc").is_err() {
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

    fn try_bundle(&self, name: &str, flags: &[&str]) -> Outcome {
        self.sandbox.run(&[&["bundle", name, "--rustc", &self.rustc], flags].concat())
    }

    /// The command itself compares the C with the Cargo build on the problem's inputs. This judge has room for any.
    #[track_caller]
    fn bundle<'a>(&'a self, name: &'a str) -> Bundled<'a> {
        let outcome =
            self.try_bundle(name, &["--judge", "atcoder", "--lang", "c", "--cc", "cc -O1", "-o", "-"]).passes();
        self.sandbox.write("bundle.c", &outcome.stdout);
        Bundled { sandbox: &self.sandbox, name, outcome }
    }
}

fn rustc_has_the_target() -> bool {
    let question = ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"];
    Path::new(Outcome::of(Command::new("rustc").args(question)).stdout.trim_end()).is_dir()
}

struct Bundled<'a> {
    sandbox: &'a Sandbox,
    name: &'a str,
    outcome: Outcome,
}

impl Bundled<'_> {
    fn code(&self) -> &str {
        &self.outcome.stdout
    }

    /// Builds it as `./bundle`, with a compiler and its flags.
    #[track_caller]
    fn build(&self, compiler: &str) -> PathBuf {
        let words: Vec<&str> = compiler.split_whitespace().chain(["bundle.c", "-o", "bundle", "-lm"]).collect();
        Outcome::of(Command::new(words[0]).args(&words[1..]).current_dir(self.sandbox.path(""))).passes();
        self.sandbox.path("bundle").with_extension(env::consts::EXE_EXTENSION)
    }

    fn cargo_build(&self) -> PathBuf {
        test_support::target_folder().join("release").join(self.name).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Compares it with the Cargo build under each line of `C_COMPILERS`.
    #[track_caller]
    fn agrees_on_every_compiler(&self, inputs: &[&str]) {
        for compiler in env::var("C_COMPILERS").unwrap_or("cc -O0".into()).lines() {
            let program = self.build(compiler);
            for input in inputs {
                assert_same(&run(&self.cargo_build(), input), &run(&program, input), compiler);
            }
        }
    }
}

fn run(program: &Path, input: &str) -> Run {
    board_run::process::set_own_binary(&test_support::binary());
    Launch::executable(program).feed(input.as_bytes(), Limits::generous()).unwrap()
}

#[track_caller]
fn assert_same(expected: &Run, found: &Run, context: &str) {
    assert!(expected.succeeded(), "{context}: {}", expected.describe_ending());
    assert!(found.succeeded(), "{context}: {}", found.describe_ending());
    if let Some(difference) = Comparison::Exact.first_difference(&expected.stdout, &found.stdout) {
        panic!("{context}: {difference}");
    }
}
