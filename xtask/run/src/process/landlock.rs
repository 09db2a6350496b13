//! Keeps a program from writing outside its folder, and from reading hidden files, with Linux's Landlock.

use crate::process::protocol::Request;
use anyhow::Result;
use landlock::{
    path_beneath_rules, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, ABI,
};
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
    let launch = &request.launch;
    let mut writable = vec![request.folder(), request.stdout(), "/dev/null".into()];
    writable.extend(launch.writable.iter().map(PathBuf::from));
    let list = request.readable_list.as_ref().map_or(Ok(b"/".into()), std::fs::read)?;
    let mut readable: Vec<_> = list.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    // What it is started with may be newer than the list. It may also open its input again, as `/dev/stdin`.
    let started_with = [&launch.program].into_iter().chain(&launch.arguments).chain(&request.stdin);
    readable.extend(started_with.map(OsStr::new).filter(|word| Path::new(word).is_absolute()));

    let read_and_write = AccessFs::from_write(VERSION) | AccessFs::ReadFile;
    Ruleset::default()
        .handle_access(read_and_write)?
        .create()?
        .add_rules(path_beneath_rules(writable, read_and_write))?
        .add_rules(path_beneath_rules(readable, AccessFs::ReadFile))?
        .restrict_self()?;
    Ok(())
}
