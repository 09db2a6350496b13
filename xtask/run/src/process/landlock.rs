//! Keeps a program from writing outside its folder, and from reading hidden files, with Linux's Landlock.

use crate::process::protocol::Request;
use anyhow::Result;
use landlock::{
    path_beneath_rules, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, ABI,
};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// That of Linux 6.2, the first that can forbid cutting a file short. An older one enforces the rest.
const VERSION: ABI = ABI::V3;

pub fn is_enforced() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::from_all(VERSION)).is_ok()
}

/// Confines this thread for good, with all that it starts.
pub fn confine(request: &Request) -> Result<()> {
    let mut writable = vec![request.folder(), request.stdout(), "/dev/null".into()];
    writable.extend(request.writable.iter().map(PathBuf::from));
    let mut readable = match &request.hidden_list {
        Some(list) => all_but(&std::fs::read(list)?),
        None => vec!["/".into()],
    };
    // A program may open its input again, as `/dev/stdin`.
    readable.extend(request.stdin.iter().map(PathBuf::from));

    let read_and_write = AccessFs::from_write(VERSION) | AccessFs::ReadFile;
    Ruleset::default()
        .handle_access(read_and_write)?
        .create()?
        .add_rules(path_beneath_rules(writable, read_and_write))?
        .add_rules(path_beneath_rules(readable, AccessFs::ReadFile))?
        .restrict_self()?;
    Ok(())
}

/// Landlock can only allow. So this is every entry that lies beside a hidden file, or beside a folder that leads to one.
fn all_but(hidden_list: &[u8]) -> Vec<PathBuf> {
    let hidden: HashSet<&OsStr> = hidden_list.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    let mut leading = HashSet::from([OsStr::new("/")]);
    for file in &hidden {
        for folder in Path::new(file).ancestors().skip(1) {
            if !leading.insert(folder.as_os_str()) {
                break;
            }
        }
    }
    let entries = leading.iter().flat_map(std::fs::read_dir).flatten().flatten();
    let mut others: Vec<_> = entries.map(|entry| entry.path()).collect();
    others.retain(|path| !hidden.contains(path.as_os_str()) && !leading.contains(path.as_os_str()));
    // To allow a link is to allow what it leads to.
    others.retain(|path| !path.is_symlink());
    others
}
