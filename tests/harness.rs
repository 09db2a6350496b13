//! Makes a test of each case in `tests/<program>/`, for a package's programs. Every problem's manifest points here.
//! `xtask/manual/test.md` says what a case must do.
//!
//! xtask finds and runs the cases, as it does for `judge`, so a problem needs only insta and libtest-mimic. It sends
//! fields that each end in a NUL. The first holds the tests' names, a line each. For each line that we send, with a
//! test's index, it then sends `passed`; or `failed` and why; or `snapshot`, a file and what that file must hold.

use libtest_mimic::{Arguments, Failed, Trial};
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::sync::{Arc, Mutex};

const BINARY: Option<&str> = option_env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let mut xtask = Xtask::start().expect("xtask should start");
    let Ok(names) = xtask.receive() else {
        eprintln!("error: xtask could not list the cases, for the reason shown above");
        return ExitCode::FAILURE;
    };
    let xtask = Arc::new(Mutex::new(xtask));
    let trials = names.lines().enumerate().map(|(index, name)| trial(index, name, Arc::clone(&xtask)));
    libtest_mimic::run(&arguments, trials.collect()).exit_code()
}

fn trial(index: usize, name: &str, xtask: Arc<Mutex<Xtask>>) -> Trial {
    let program = name.split('/').next().unwrap_or_default().to_owned();
    Trial::test(name, move || {
        let outcome = xtask.lock()?.run(index)?;
        match outcome {
            Outcome::Passed => Ok(()),
            Outcome::Failed(why) => Err(why.into()),
            Outcome::Snapshot { file, report } => compare_snapshot(&program, &file, &report),
        }
    })
}

fn compare_snapshot(program: &str, file: &Path, report: &str) -> Result<(), Failed> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(file.parent().expect("a case is in a folder"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let compare = AssertUnwindSafe(|| settings.bind(|| insta::assert_snapshot!(name, report)));
    catch_unwind(compare).map_err(|_| format!("if this snapshot is right: cargo xtask test {program} --update").into())
}

enum Outcome {
    Passed,
    Failed(String),
    Snapshot { file: PathBuf, report: String },
}

struct Xtask {
    process: Child,
    fields: BufReader<ChildStdout>,
}

impl Xtask {
    /// `cargo xtask test` names itself in `XTASK`. Under plain `cargo test`, Cargo builds it first.
    fn start() -> io::Result<Self> {
        let mut command = match std::env::var_os("XTASK") {
            Some(xtask) => Command::new(xtask),
            None => {
                let mut cargo = Command::new(env!("CARGO"));
                cargo.args(["run", "--quiet", "--package", "xtask", "--"]);
                cargo
            }
        };
        command.args(["harness", env!("CARGO_PKG_NAME")]).args(BINARY);
        command.current_dir(env!("CARGO_MANIFEST_DIR"));
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(""));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let fields = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Self { process, fields })
    }

    fn run(&mut self, index: usize) -> io::Result<Outcome> {
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{index}")?;
        match self.receive()?.as_str() {
            "passed" => Ok(Outcome::Passed),
            "failed" => Ok(Outcome::Failed(self.receive()?)),
            "snapshot" => Ok(Outcome::Snapshot { file: self.receive()?.into(), report: self.receive()? }),
            other => Err(io::Error::other(format!("xtask sent {other:?}"))),
        }
    }

    fn receive(&mut self) -> io::Result<String> {
        let mut field = Vec::new();
        self.fields.read_until(0, &mut field)?;
        match field.strip_suffix(&[0]) {
            Some(text) => Ok(String::from_utf8_lossy(text).into_owned()),
            None => Err(io::Error::other("xtask stopped, for the reason shown above")),
        }
    }
}

impl Drop for Xtask {
    /// Waiting closes its input, at which it cleans up and exits.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
