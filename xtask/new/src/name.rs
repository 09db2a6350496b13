//! What a problem may be called.

use anyhow::{bail, Context, Result};
use board_run::paths;
use board_run::workspace::{Program, Workspace, CHECKER_SUFFIX, GENERATOR_SUFFIX};
use itertools::Itertools;
use std::fs;
use toml_edit::DocumentMut;

const LONGEST: usize = 64;

/// Rust's own crates, Cargo's output folders, and devices on Windows.
const RESERVED: &str = "std core alloc test proc_macro gen build deps examples incremental con prn aux nul";

/// Refuses a name that is ill-formed, reserved or taken, and suggests one that is none of these.
pub fn check(name: &str, workspace: &Workspace) -> Result<()> {
    let Some(objection) = objection(name, &names_in_use(workspace), workspace) else { return Ok(()) };
    bail!("cannot name a problem {name:?}: {objection}. Try {}", free_like(name, workspace)?)
}

/// The closest name to `wanted` that nothing objects to.
pub fn free_like(wanted: &str, workspace: &Workspace) -> Result<String> {
    let in_use = names_in_use(workspace);
    let stem = slug(wanted);
    let numbered = (2..1000).map(|number| format!("{stem}-{number}"));
    let mut names = [wanted.to_owned(), stem.clone()].into_iter().chain(numbered);
    names
        .find(|name| objection(name, &in_use, workspace).is_none())
        .with_context(|| format!("no name like {stem} is free"))
}

fn objection(name: &str, in_use: &[String], workspace: &Workspace) -> Option<String> {
    if !is_well_formed(name) {
        return Some(format!("use a letter, then up to {} ASCII letters, digits, - or _", LONGEST - 1));
    }
    let folded = fold(name);
    if is_reserved(&folded) {
        return Some("that name is reserved".into());
    }
    if name.ends_with(GENERATOR_SUFFIX) || name.ends_with(CHECKER_SUFFIX) {
        return Some(format!("{GENERATOR_SUFFIX} or {CHECKER_SUFFIX} at the end marks a problem's helper"));
    }
    if let Some(used) = in_use.iter().find(|used| fold(used) == folded) {
        return Some(format!("that name is taken, as the workspace already has or uses {used}"));
    }
    let folders = ["crates", "tests"].map(|parent| workspace.root().join(parent).join(name));
    let existing = folders.iter().find(|folder| folder.exists())?;
    Some(format!("that name is taken, as {} exists", paths::shown(existing)))
}

/// The ASCII words of `text` as a well-formed name, with room left for a suffix.
pub fn slug(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).collect_vec();
    words.retain(|word| !word.is_empty());
    let starts_with_a_letter = words.first().is_some_and(|word| word.as_bytes()[0].is_ascii_alphabetic());
    if !starts_with_a_letter {
        words.insert(0, "problem");
    }
    let mut slug = words.join("-");
    slug.truncate(LONGEST - 4);
    slug.trim_end_matches('-').into()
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
    let text = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let lock: DocumentMut = text.parse().unwrap_or_default();
    let entries = lock.get("package").and_then(|packages| packages.as_array_of_tables()).into_iter().flatten();
    // Only an entry with a source is a dependency. The others may be left from problems that were deleted.
    let dependencies =
        entries.filter(|entry| entry.contains_key("source")).filter_map(|entry| entry.get("name")?.as_str());
    let packages = workspace.packages().iter().map(|package| package.name.as_str());
    let programs = workspace.programs().map(Program::name);
    packages.chain(programs).chain(dependencies).map(String::from).collect()
}
