//! What a problem may be called.

use crate::workspace::{Program, Workspace, GENERATOR_SUFFIX};
use anyhow::{bail, ensure, Result};
use std::fs;

const LONGEST: usize = 64;

/// Rust's own crates, Cargo's output folders, and devices on Windows.
const RESERVED: &str = "std core alloc test proc_macro gen build deps examples incremental con prn aux nul";

pub fn check(name: &str, workspace: &Workspace) -> Result<()> {
    ensure!(is_well_formed(name), "use a letter, then up to {} ASCII letters, digits, - or _", LONGEST - 1);
    let folded = fold(name);
    ensure!(!is_reserved(&folded), "that name is reserved");
    ensure!(!name.ends_with(GENERATOR_SUFFIX), "{GENERATOR_SUFFIX} at the end marks an input generator");
    if let Some(used) = names_in_use(workspace).iter().find(|used| fold(used) == folded) {
        bail!("the workspace already has or uses {used}");
    }
    Ok(())
}

fn is_well_formed(name: &str) -> bool {
    name.len() <= LONGEST
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol))
}

/// Cargo, or some file system, cannot tell apart two names that fold alike.
fn fold(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

fn is_reserved(folded: &str) -> bool {
    let is_port = matches!(folded.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    let is_keyword = syn::parse_str::<syn::Ident>(folded).is_err();
    is_port || is_keyword || RESERVED.split(' ').any(|word| word == folded)
}

/// The workspace's packages and programs, and the crates that it depends on.
fn names_in_use(workspace: &Workspace) -> Vec<String> {
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    // Only an entry with a source is a dependency. The others may be left from problems that were deleted.
    let locked = lock.split("[[package]]").filter(|entry| entry.contains("\nsource = "));
    let dependencies = locked.filter_map(|entry| entry.split('"').nth(1));
    let packages = workspace.packages().iter().map(|package| package.name.as_str());
    let programs = workspace.programs().map(Program::name);
    packages.chain(programs).chain(dependencies).map(String::from).collect()
}
