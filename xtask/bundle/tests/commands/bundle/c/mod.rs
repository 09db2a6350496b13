//! `bundle --lang c`. These tests are skipped unless rustc, or else `WASM_RUSTC`, has the component `rust-src`.

mod arithmetic;
mod command;
#[cfg(target_os = "linux")]
mod large;
mod random_program;
mod solutions;
#[cfg(target_os = "linux")]
mod system;

use std::env;
use std::fs::File;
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
            Err(_) if rustc_has_its_source() => "rustc".into(),
            Err(_) => {
                skip("the C bundle's tests, which need `rustup component add rust-src`");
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

fn rustc_has_its_source() -> bool {
    let sysroot = Outcome::of(Command::new("rustc").arg("--print=sysroot")).stdout;
    Path::new(sysroot.trim_end()).join("lib/rustlib/src").is_dir()
}

/// Each line of `C_COMPILERS`.
fn compilers() -> Vec<String> {
    env::var("C_COMPILERS").unwrap_or("cc -O0".into()).lines().map(String::from).collect()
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

    /// Runs a line of the shell beside `./bundle`.
    #[cfg(target_os = "linux")]
    fn shell(&self, line: &str) -> Outcome {
        Outcome::of(Command::new("sh").args(["-c", line]).current_dir(self.sandbox.path("")))
    }

    /// Compares it with the Cargo build under each of the [`compilers`].
    #[track_caller]
    fn agrees_on_every_compiler(&self, inputs: &[&str]) {
        let expected: Vec<_> = inputs.iter().map(|input| run(&self.cargo_build(), input)).collect();
        for compiler in compilers() {
            let program = self.build(&compiler);
            for (input, expected) in inputs.iter().zip(&expected) {
                assert_same(expected, &run(&program, input), &compiler);
            }
        }
    }
}

/// The program must succeed.
#[track_caller]
fn run(program: &Path, input: &str) -> Outcome {
    let folder = Sandbox::with(&[("input", input)]);
    Outcome::of(Command::new(program).stdin(File::open(folder.path("input")).unwrap())).passes()
}

#[track_caller]
fn assert_same(expected: &Outcome, found: &Outcome, context: &str) {
    for (expected, found) in expected.stdout.split('\n').zip(found.stdout.split('\n')) {
        assert_eq!(expected, found, "{context}");
    }
    assert_eq!(expected.stdout.len(), found.stdout.len(), "{context}");
}
