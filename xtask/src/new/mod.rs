//! `cargo xtask new`: a problem crate and its case folder.

use crate::output::{say, shown};
use crate::workspace::{Program, Workspace, GENERATOR_SUFFIX};
use anyhow::{bail, ensure, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Create a problem crate in crates/NAME and its case folder in tests/NAME
#[derive(clap::Args)]
pub struct New {
    /// A package name, such as knight-tour
    name: String,
}

const FILES: [(&str, &str); 3] = [
    ("src/main.rs", include_str!("../../templates/main.rs.txt")),
    ("README.md", include_str!("../../templates/README.md.txt")),
    ("Cargo.toml", include_str!("../../templates/Cargo.toml.txt")),
];

/// Rust's own crates, Cargo's output folders, and devices on Windows.
const RESERVED: &str = "std core alloc test proc_macro gen build deps examples incremental con prn aux nul";

impl New {
    pub fn run(self) -> Result<()> {
        let (workspace, name) = (Workspace::load()?, &self.name);
        check_name(name, &workspace).with_context(|| format!("cannot name a problem {name:?}"))?;
        let (package, cases) = (workspace.root().join("crates").join(name), workspace.root().join("tests").join(name));

        let mut made = Vec::new();
        if let Err(error) = create(name, &package, &cases, &mut made) {
            made.iter()
                .try_for_each(fs::remove_dir_all)
                .with_context(|| format!("cannot clean up after: {error:#}"))?;
            return Err(error);
        }
        let (package, cases) = (shown(&package), shown(&cases));
        say(format!(
            "Created {package} and {cases}. Next:
  1. Save the judge's sample as sample.in and sample.out in {cases}
  2. Write `solve` in {package}/src/main.rs, and the judge's limits in {package}/Cargo.toml
  3. cargo xtask test {name}
  4. cargo xtask judge {name} [DIR]
  5. cargo xtask bundle {name}
To stress it, add a generator as xtask/README.md shows."
        ))
    }
}

fn check_name(name: &str, workspace: &Workspace) -> Result<()> {
    let is_well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol));
    ensure!(is_well_formed && name.len() <= 64, "use a letter, then up to 63 ASCII letters, digits, - or _");
    // Cargo, or some file system, cannot tell names apart by more than this.
    let fold = |name: &str| name.to_lowercase().replace('-', "_");
    let folded = fold(name);
    let is_port = matches!(folded.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    let is_keyword = syn::parse_str::<syn::Ident>(&folded).is_err();
    ensure!(!(is_port || is_keyword || RESERVED.split(' ').any(|word| word == folded)), "that name is reserved");
    ensure!(!name.ends_with(GENERATOR_SUFFIX), "{GENERATOR_SUFFIX} at the end marks an input generator");

    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let locked = lock.split("[[package]]").filter(|entry| entry.contains("\nsource = "));
    let dependencies = locked.filter_map(|entry| entry.split('"').nth(1));
    let packages = workspace.packages().iter().map(|package| package.name.as_str());
    let mut taken = packages.chain(workspace.programs().map(Program::name)).chain(dependencies);
    taken.find(|&it| fold(it) == folded).map_or(Ok(()), |it| bail!("the workspace already has or uses {it}"))
}

/// Notes in `made` each folder that did not exist before.
fn create(name: &str, package: &Path, cases: &Path, made: &mut Vec<PathBuf>) -> Result<()> {
    for folder in [package, cases] {
        fs::create_dir(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
        made.push(folder.into());
    }
    fs::create_dir(package.join("src"))?;
    for (file, template) in FILES {
        fs::write(package.join(file), template.replace("{name}", name))
            .with_context(|| format!("cannot write {file}"))?;
    }
    Workspace::load().map(drop)
}
