//! Paths as the user types and reads them.

use crate::text::visible;
use itertools::Itertools;
use std::path::{Path, PathBuf};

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

/// `path` from `root`, with `/` on every system, and safe to print.
pub fn relative(path: &Path, root: &Path) -> String {
    let Ok(inside) = path.strip_prefix(root) else { return visible(path.as_os_str().as_encoded_bytes()) };
    inside.iter().map(|part| visible(part.as_encoded_bytes())).join("/")
}
