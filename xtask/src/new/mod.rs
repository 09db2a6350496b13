//! `cargo xtask new`: a problem crate and its case folder.

mod name;

use crate::output::{say, shown};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Create a problem crate in crates/NAME and its case folder in tests/NAME
#[derive(clap::Args)]
pub struct New {
    /// A package name, such as knight-tour
    name: String,
}

const FILES: [(&str, &str); 4] = [
    ("examples/{name}-generator.rs", include_str!("../../templates/generator.rs.txt")),
    ("src/main.rs", include_str!("../../templates/main.rs.txt")),
    ("README.md", include_str!("../../templates/README.md.txt")),
    ("Cargo.toml", include_str!("../../templates/Cargo.toml.txt")),
];

impl New {
    pub fn run(self) -> Result<()> {
        let workspace = Workspace::load()?;
        let name = &self.name;
        name::check(name, &workspace)?;
        let package = workspace.root().join("crates").join(name);
        let cases = workspace.root().join("tests").join(name);

        let mut made = Vec::new();
        if let Err(error) = create(name, &package, &cases, &mut made) {
            for folder in made {
                fs::remove_dir_all(folder).with_context(|| format!("cannot clean up after: {error:#}"))?;
            }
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
To stress it, edit {package}/examples/{name}-generator.rs."
        ))
    }
}

/// Notes in `made` each folder that did not exist before.
fn create(name: &str, package: &Path, cases: &Path, made: &mut Vec<PathBuf>) -> Result<()> {
    for folder in [package, cases] {
        fs::create_dir(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
        made.push(folder.into());
    }
    fs::create_dir(package.join("src"))?;
    fs::create_dir(package.join("examples"))?;
    for (file, template) in FILES {
        fs::write(package.join(file.replace("{name}", name)), template.replace("{name}", name))
            .with_context(|| format!("cannot write {file}"))?;
    }
    // A manifest that Cargo refuses would break every command.
    Workspace::load()?;
    Ok(())
}
