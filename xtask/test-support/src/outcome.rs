//! What a command said, and how it ended.

use std::process::{Command, Output};

#[derive(Debug)]
pub struct Outcome {
    pub(crate) status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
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

/// All of it, for a snapshot.
impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.stdout)?;
        if !self.stderr.is_empty() {
            write!(f, "--- stderr\n{}", self.stderr)?;
        }
        match self.status {
            Some(status) => write!(f, "--- status {status}"),
            None => write!(f, "--- killed"),
        }
    }
}

/// Presses Ctrl-C on `xtask` once something has been written to `cue`. It must then stop at once, and of its own accord.
#[cfg(unix)]
pub fn interrupt(xtask: &mut Command, cue: &std::path::Path) -> Outcome {
    use std::time::{Duration, Instant};
    use std::{fs, process::Stdio};
    /// Ample on a busy machine, and far less than the tests' programs would go on for.
    const TIME_TO_STOP: Duration = Duration::from_secs(10);
    let pause = || std::thread::sleep(Duration::from_millis(10));

    let mut child = xtask.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while fs::read(cue).unwrap_or_default().is_empty() {
        if child.try_wait().unwrap().is_some() {
            panic!("it ended before the cue: {:?}", Outcome::from_output(child.wait_with_output().unwrap()));
        }
        pause();
    }
    Outcome::of(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())])).passes();
    let pressed = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if pressed.elapsed() > TIME_TO_STOP {
            child.kill().unwrap();
            panic!("it went on for {TIME_TO_STOP:?} after Ctrl-C");
        }
        pause();
    }
    Outcome::from_output(child.wait_with_output().unwrap()).fails().says("interrupted")
}
