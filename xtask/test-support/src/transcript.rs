//! All that the commands of one test said, for a snapshot in which a reader sees what a user sees.

use crate::outcome::Outcome;
use crate::{repository, target_folder};
use regex_lite::{Captures, Regex};
use std::cell::RefCell;
use std::path::Path;

/// What differs from run to run, and what stands in its place.
const MASKS: [(&str, &str); 4] = [
    (r"\d+\.\d{3} s +\d+\.\d MB", "[time and memory]"),
    (r"rustc \d+\.\d+\.\d+\S*", "rustc [version]"),
    (r"xtask-\w{6}\b", "[scratch]"),
    (r"\.exe\b", ""),
];

thread_local! {
    /// Each test has a thread of its own.
    static TRANSCRIPT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Each command that this test has run since the last call, with its output and status.
pub fn transcript() -> String {
    let mut text = TRANSCRIPT.take();
    for (pattern, mask) in MASKS {
        text = Regex::new(pattern).unwrap().replace_all(&text, mask).into();
    }
    // Not every backslash, since some are escapes in quoted text.
    let windows_path = Regex::new(r"(\]|\b(crates|examples|src|tests))(\\[\w.-]+)+").unwrap();
    windows_path.replace_all(&text, |path: &Captures| path[0].replace('\\', "/")).into()
}

pub(crate) fn add(arguments: &[&str], outcome: &Outcome, folder: &Path) {
    let mut entry = format!("$ {}\n{outcome}\n\n", arguments.join(" "));
    let temporary = std::env::temp_dir();
    for (path, mask) in [(&*target_folder(), "[target]"), (folder, "[here]"), (repository(), "[repository]")] {
        entry = entry.replace(path.to_str().unwrap(), mask);
    }
    let scratch = temporary.join("xtask-");
    entry = entry.replace(scratch.to_str().unwrap(), "xtask-");
    TRANSCRIPT.with_borrow_mut(|transcript| *transcript += &entry);
}
