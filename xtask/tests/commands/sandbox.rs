//! Places to run `xtask` in, and what it said there.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// One for all tests, so that dependencies are built once, and apart from the user's own submissions and cases.
pub fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("commands")
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.current_dir(folder).args(arguments).env("CARGO_TARGET_DIR", target_folder());
    xtask.env_remove("COLUMNS").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    xtask
}

/// Runs it in the real workspace.
pub fn xtask(arguments: &[&str]) -> Said {
    Said::by(&mut command(repository(), arguments))
}

/// Says why a test cannot run here. `cargo xtask test` repeats each reason at its end.
pub fn skip(reason: &str) {
    eprintln!("skipped {reason}");
    if let Some(list) = std::env::var_os("XTASK_SKIPPED") {
        let mut list = fs::File::options().append(true).open(list).unwrap();
        list.write_all(format!("{reason}\n").as_bytes()).unwrap();
    }
}

#[derive(Debug)]
pub struct Said {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Said {
    pub fn by(command: &mut Command) -> Self {
        Self::from_output(command.output().unwrap())
    }

    pub fn from_output(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Fails with an error of its own, which a panic is not.
    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(matches!(self.status, Some(1 | 2)), "{:?}\n{}{}", self.status, self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(!said.contains(text), "{text:?} in\n{said}");
        self
    }
}

/// A folder that lasts for one test.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A workspace with the real manifest, harness and board-core, and no problems.
    pub fn workspace() -> Self {
        let sandbox = Self::empty();
        let real = |file| fs::read_to_string(repository().join(file)).unwrap();
        let library = format!("{:?}", repository().join("crates/board-core"));
        let manifest = real("Cargo.toml").replace(", \"xtask\"", "").replace("\"crates/board-core\"", &library);
        sandbox.write("Cargo.toml", manifest);
        for file in ["Cargo.lock", "tests/harness.rs"] {
            sandbox.write(file, real(file));
        }
        sandbox.write("crates/placeholder/Cargo.toml", "[package]\nname = 'placeholder'\nedition = '2021'");
        sandbox.write("crates/placeholder/src/lib.rs", "");
        sandbox
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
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

    pub fn xtask(&self, arguments: &[&str]) -> Said {
        Said::by(&mut command(self.0.path(), arguments))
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
        Said::by(rustc.current_dir(self.0.path()).args(["submission.rs", "-Dwarnings", "--edition", edition])).passes();
        Said::by(&mut Command::new(self.path("submission"))).stdout
    }
}

/// Presses Ctrl-C on `xtask` once something has been written to `cue`.
#[cfg(unix)]
pub fn interrupt(xtask: &mut Command, cue: &Path) -> Said {
    use std::process::Stdio;
    let mut child = xtask.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while fs::read(cue).unwrap_or_default().is_empty() {
        if child.try_wait().unwrap().is_some() {
            panic!("it ended before the cue: {:?}", Said::from_output(child.wait_with_output().unwrap()));
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Said::by(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())])).passes();
    Said::from_output(child.wait_with_output().unwrap())
}

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
