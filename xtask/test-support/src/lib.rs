//! Folders in which the commands' tests run them.
#![allow(missing_docs, reason = "it is not published, and most names explain themselves")]

mod outcome;
mod transcript;

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

#[cfg(unix)]
pub use outcome::interrupt;
pub use outcome::Outcome;
pub use transcript::transcript;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Where Cargo builds for the profile of this test, which is itself in `deps` there.
fn profile_folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}

/// One for all tests, so that dependencies are built once, and apart from the user's own submissions and cases.
pub fn target_folder() -> PathBuf {
    profile_folder().with_file_name("tmp").join("commands")
}

/// Where a command has built the binary `name`, optimised.
pub fn release_build_of(name: &str) -> String {
    let file = target_folder().join("release").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    file.to_str().unwrap().into()
}

/// The binary of the package under test.
pub fn binary() -> PathBuf {
    let package = std::env::var("CARGO_PKG_NAME").expect("Cargo should run the tests");
    profile_folder().join(package).with_extension(std::env::consts::EXE_EXTENSION)
}

/// Says why a test cannot run here. `cargo xtask test` repeats each reason at its end.
pub fn skip(reason: &str) {
    eprintln!("skipped {reason}");
    if let Some(list) = std::env::var_os("XTASK_SKIPPED") {
        let mut list = fs::File::options().append(true).open(list).unwrap();
        list.write_all(format!("{reason}\n").as_bytes()).unwrap();
    }
}

/// A folder that lasts for one test.
pub struct Sandbox {
    folder: PathBuf,
    _scratch: Option<TempDir>,
}

impl Sandbox {
    pub fn empty() -> Self {
        let scratch = TempDir::new().unwrap();
        Self { folder: scratch.path().into(), _scratch: Some(scratch) }
    }

    /// The real workspace, which a test must not change.
    pub fn repository() -> Self {
        Self { folder: repository().into(), _scratch: None }
    }

    /// A workspace with the real manifest, harness and board-core, and no problems.
    pub fn workspace() -> Self {
        let sandbox = Self::empty();
        let real = |file| fs::read_to_string(repository().join(file)).unwrap();
        let mut manifest: toml_edit::DocumentMut = real("Cargo.toml").parse().unwrap();
        let workspace = &mut manifest["workspace"];
        workspace["members"] = toml_edit::value(toml_edit::Array::from_iter(["crates/*"]));
        let library = repository().join("crates").join("board-core");
        workspace["dependencies"]["board-core"]["path"] = library.to_str().unwrap().into();
        sandbox.write("Cargo.toml", manifest.to_string());
        for file in ["Cargo.lock", "tests/harness.rs"] {
            sandbox.write(file, real(file));
        }
        sandbox.write("crates/placeholder/Cargo.toml", "[package]\nname = 'placeholder'\nedition = '2021'");
        sandbox.write("crates/placeholder/src/lib.rs", "");
        sandbox
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    /// An empty folder, but for these files.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::empty();
        for (file, contents) in files {
            sandbox.write(file, contents);
        }
        sandbox
    }

    /// The names directly in `folder`, sorted.
    pub fn entries(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Runs a command here, and adds it to the transcript.
    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.run_with_input(arguments, b"")
    }

    pub fn run_with_input(&self, arguments: &[&str], typed: &[u8]) -> Outcome {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(typed).unwrap();
        input.rewind().unwrap();
        let outcome = Outcome::of(self.binary(arguments).stdin(input));
        transcript::add(arguments, &outcome, &self.folder);
        outcome
    }

    /// The command before it runs, for a test of signals, variables or closed pipes.
    pub fn binary(&self, arguments: &[&str]) -> Command {
        let mut binary = Command::new(binary());
        binary.current_dir(&self.folder).args(arguments).env("CARGO_TARGET_DIR", target_folder());
        binary.env_remove("COLUMNS").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        binary.env_remove("INSTA_UPDATE").env_remove("CI");
        binary
    }

    /// Adds a package in `crates/`. In `files`, a line `//- PATH` starts each file.
    pub fn package(&self, name: &str, more_manifest: &str, files: &str) {
        let manifest = format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2021'\n{more_manifest}");
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        for (file, contents) in files.split("//- ").skip(1).filter_map(|part| part.split_once('\n')) {
            self.write(&format!("crates/{name}/{}", file.trim()), contents.trim_end_matches(' '));
        }
    }

    /// Builds `source` with bare rustc, which must not warn, and returns what it prints for no input.
    #[track_caller]
    pub fn output_of(&self, source: &str, edition: &str) -> String {
        self.write("submission.rs", source);
        let mut rustc = Command::new("rustc");
        Outcome::of(rustc.current_dir(&self.folder).args(["submission.rs", "-Dwarnings", "--edition", edition]))
            .passes();
        Outcome::of(&mut Command::new(self.path("submission"))).stdout
    }
}

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
