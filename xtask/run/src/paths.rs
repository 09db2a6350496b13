//! Paths as the user types and reads them.

use crate::text::visible;
use std::path::Path;

/// The last part of `path`, safe to print.
pub fn name_of(path: &Path) -> String {
    visible(path.file_name().unwrap_or_default().as_encoded_bytes())
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|its_own| its_own.eq_ignore_ascii_case(extension))
}
