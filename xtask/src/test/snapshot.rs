//! What a program printed on a case, as an insta snapshot beside that case.

use anyhow::{anyhow, Context, Result};
use board_cases::case::{Case, Kind};
use board_run::output::save;
use board_run::process::{Ending, Run};
use board_run::text::{excerpt, whole_lines};
use similar::TextDiff;
use std::path::PathBuf;
use std::time::Duration;

const MOST_LINES_SHOWN: usize = 60;
/// After this, a difference is no longer the shortest.
const DIFFING_TIME: Duration = Duration::from_secs(1);

pub struct Snapshot {
    pub file: PathBuf,
    pub text: String,
    /// A case to refuse has no answer, so only a snapshot says what is right.
    is_required: bool,
}

/// How a snapshot differs from its file, in whole lines that are safe to print.
pub struct Change(pub String);

pub fn file_of(case: &Case) -> PathBuf {
    case.snapshot()
}

impl Snapshot {
    pub fn of(run: &Run, case: &Case) -> Self {
        let status = match run.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        };
        let status = status.map_or("none".into(), |code| code.to_string());
        // Each line is quoted with its end, because insta forgives trailing blanks and CRLF, and a judge may not.
        let (output, messages) = (whole_lines(&run.stdout), whole_lines(&run.stderr));
        let text = format!("status: {status}\nstdout: {output:#?}\nstderr: {messages:#?}");
        Self { file: file_of(case), text, is_required: case.kind == Kind::Bad }
    }

    pub fn is_checked(&self) -> bool {
        self.is_required || self.file.exists()
    }

    /// `None` if it matches its file, or has none and needs none.
    pub fn change(&self) -> Result<Option<Change>> {
        let stored = self.stored()?.unwrap_or_default();
        if !self.is_checked() || stored == self.text {
            return Ok(None);
        }
        let heading = if stored.is_empty() { "it has no snapshot yet" } else { "its snapshot has changed" };
        let diff = TextDiff::configure().timeout(DIFFING_TIME).diff_lines(&stored, &self.text);
        let lines = diff.unified_diff().missing_newline_hint(false).to_string();
        Ok(Some(Change(format!("{heading}\n{}\n", excerpt(lines.as_bytes(), MOST_LINES_SHOWN)))))
    }

    /// A file that already matches is left as it is, and one that insta cannot read is replaced.
    pub fn record(&self) -> Result<()> {
        if self.stored().is_ok_and(|stored| stored.as_ref() == Some(&self.text)) {
            return Ok(());
        }
        save(&self.file, format!("---\nsource: xtask\n---\n{}\n", self.text).as_bytes())
    }

    fn stored(&self) -> Result<Option<String>> {
        if !self.file.exists() {
            return Ok(None);
        }
        let unreadable = || format!("{} is not a snapshot of text; --update replaces it", self.file.display());
        let stored = insta::Snapshot::from_file(&self.file).map_err(|error| anyhow!("{error}"));
        let stored = stored.with_context(unreadable)?;
        Ok(Some(stored.as_text().with_context(unreadable)?.to_string()))
    }
}
