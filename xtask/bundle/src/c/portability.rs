//! What a solution may do differently as C, though it builds.

use anyhow::{bail, Result};

/// Methods of `Path` that ask the file system. On wasm64 they build, and always say no.
const FILE_QUESTIONS: [&str; 10] = [
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "symlink_metadata",
    "try_exists",
];

/// Refuses a program that asks about files. `linked` builds it to name its functions, so it is called only on a doubt.
pub fn refuse_file_questions(source: &str, linked: impl FnOnce() -> Result<Vec<String>>) -> Result<()> {
    if !FILE_QUESTIONS.iter().any(|method| source.contains(method)) {
        return Ok(());
    }
    for name in linked()? {
        // The brackets depend on how the standard library's names were mangled.
        let path = name.replace(['<', '>'], "");
        if let Some(method) = path.strip_prefix("std::path::Path::").filter(|it| FILE_QUESTIONS.contains(it)) {
            bail!("it uses `Path::{method}`, which a C bundle lacks. Try `File::open`, and see whether it fails");
        }
    }
    Ok(())
}
