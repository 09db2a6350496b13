//! Paths as the user types and reads them.

use crate::console;
use crate::output::listed;
use crate::text::visible;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const MOST_LISTED: usize = 100;

/// Where the user's paths start. No command runs unless it exists.
pub fn current_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// The file that the user means by `typed`.
pub fn absolute(typed: impl AsRef<Path>) -> PathBuf {
    // Collecting drops each `.`.
    current_folder().join(typed).components().collect()
}

/// `path` as the user would type it.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(current_folder()) {
        Ok(inside) if inside.as_os_str().is_empty() => ".".into(),
        Ok(inside) => inside.display().to_string(),
        Err(_) => path.display().to_string(),
    }
}

/// The last part of `path`, safe to print.
pub fn name_of(path: &Path) -> String {
    visible(path.file_name().unwrap_or_default().as_encoded_bytes())
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|its_own| its_own.eq_ignore_ascii_case(extension))
}

/// `file` without the `.txt` that Notepad adds.
pub fn without_txt(file: &Path) -> PathBuf {
    if has_extension(file, "txt") {
        return file.with_extension("");
    }
    file.into()
}

/// Prints a line that lists `paths` from `root`, unless there are none.
pub fn name_all(heading: &str, paths: &[PathBuf], root: &Path) -> Result<()> {
    if paths.is_empty() {
        return Ok(());
    }
    console::say(format!("{heading}: {}", listed(paths.iter().map(|path| relative(path, root)), ", ", MOST_LISTED)))
}

/// `path` from `root`, with `/` on every system, and safe to print.
pub fn relative(path: &Path, root: &Path) -> String {
    let Ok(inside) = path.strip_prefix(root) else { return visible(path.as_os_str().as_encoded_bytes()) };
    inside.iter().map(|part| visible(part.as_encoded_bytes())).join("/")
}
