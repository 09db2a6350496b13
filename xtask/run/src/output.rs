//! Writing files whole, and counts and lists in words.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::Path;

/// Replaces `path` in one step, so that a failure leaves the earlier file whole. The file keeps its mode.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    // A link is followed and a device is written to: replacing either would destroy it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if path.exists() && !path.is_file() {
        return Ok(fs::write(path, contents)?);
    }
    ensure!(!path.metadata().is_ok_and(|file| file.permissions().readonly()), "it is read-only");
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Ok(earlier) = path.metadata() {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.write_all(contents)?;
    draft.persist(&path)?;
    Ok(())
}

/// "1 case", "2 cases".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// At most `most` of `items`, and then how many more there are.
pub fn listed(mut items: impl Iterator<Item = String>, separator: &str, most: usize) -> String {
    let first = items.by_ref().take(most).join(separator);
    match items.count() {
        0 => first,
        more => format!("{first}{separator}and {more} more"),
    }
}
