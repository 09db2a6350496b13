//! What a program printed on a case, as a snapshot beside that case. insta compares it, shows it and writes it.

use anyhow::{anyhow, Context, Result};
use board_cases::case::{Case, Kind};
use board_run::paths;
use board_run::process::{Ending, Run};
use board_run::text::whole_lines;
use std::path::{Path, PathBuf};
use std::{env, fs, panic};

/// Tells insta what to do with a snapshot that is new or has changed.
pub const INSTA_UPDATE: &str = "INSTA_UPDATE";
/// Without this, insta looks for its settings where this command was built, not in the user's project.
const INSTA_WORKSPACE_ROOT: &str = "INSTA_WORKSPACE_ROOT";

pub struct Snapshot {
    file: PathBuf,
    text: String,
    /// A case to refuse has no answer, so only a snapshot says what is right.
    is_required: bool,
}

impl Snapshot {
    pub fn of(run: &Run, case: &Case) -> Self {
        let status = match run.ending {
            Ending::Exited(status) => status.to_string(),
            _ => "none".into(),
        };
        // Each line is quoted with its end, because insta forgives trailing blanks and CRLF, and a judge may not.
        let (output, messages) = (whole_lines(&run.stdout), whole_lines(&run.stderr));
        let text = format!("status: {status}\nstdout: {output:#?}\nstderr: {messages:#?}");
        Self { file: case.snapshot(), text, is_required: case.kind == Kind::Bad }
    }

    /// Whether insta is content with it. A case that has no snapshot and needs none gets one only on request.
    pub fn passes(&self, workspace_root: &Path) -> Result<bool> {
        let is_requested = matches!(env::var(INSTA_UPDATE).as_deref(), Ok("always" | "force" | "unseen"));
        if !self.is_required && !is_requested && !self.file.exists() {
            return Ok(true);
        }
        // insta keeps an earlier one when it updates in place.
        let _ = fs::remove_file(self.pending_file());

        // The variable must not reach Cargo, which would rebuild whatever uses insta.
        env::set_var(INSTA_WORKSPACE_ROOT, workspace_root);
        let asserted = catch_panic(|| self.assert());
        env::remove_var(INSTA_WORKSPACE_ROOT);
        match asserted {
            Ok(()) => Ok(true),
            Err(message) if message.starts_with("snapshot assertion") => Ok(false),
            Err(message) => Err(anyhow!("insta cannot check {}: {message}", paths::shown(&self.file))),
        }
    }

    fn assert(&self) {
        let name = self.file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(self.file.with_file_name(""));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, self.text));
    }

    /// Puts the pending snapshot in place, as `cargo insta accept` does.
    pub fn accept(&self) -> Result<()> {
        let pending = self.pending_file();
        let saved = insta::Snapshot::from_file(&pending).and_then(|snapshot| snapshot.save(&self.file));
        saved.map_err(|error| anyhow!("cannot accept {}: {error}", paths::shown(&pending)))?;
        fs::remove_file(&pending).with_context(|| format!("cannot remove {}", paths::shown(&pending)))
    }

    fn pending_file(&self) -> PathBuf {
        self.file.with_extension("snap.new")
    }
}

/// An assertion fails by panicking. This returns the message, and prints no backtrace.
fn catch_panic(assertion: impl FnOnce() + panic::UnwindSafe) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(assertion);
    panic::set_hook(usual_hook);
    outcome.map_err(|payload| payload.downcast::<String>().map_or_else(|_| String::new(), |message| *message))
}
