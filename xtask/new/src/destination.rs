//! Where a new problem's code goes.

use anyhow::{Context, Result};
use board_run::paths;
use board_run::workspace::{Workspace, GENERATOR_SUFFIX};
use cargo_metadata::Package;
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    /// A new crate, under this folder.
    OwnCrate(&'a Path),
    /// A file in `src/bin` of the user's package.
    Package(&'a Package),
}

impl<'a> Destination<'a> {
    /// In a user's project it is the package around the current folder, or else the only one.
    pub fn find(workspace: &'a Workspace) -> Result<Self> {
        if workspace.has_crate_for_each_problem() {
            return Ok(Self::OwnCrate(workspace.root()));
        }
        let packages = workspace.packages();
        let package_in =
            |folder: &Path| packages.iter().find(|package| package.manifest_path == folder.join("Cargo.toml"));
        let around = paths::current_folder().ancestors().find_map(package_in);
        let package = around.or(packages.iter().exactly_one().ok());
        Ok(Self::Package(package.context("this workspace has several packages: run this in the folder of one")?))
    }

    pub fn folder(self, name: &str) -> PathBuf {
        match self {
            Self::OwnCrate(root) => root.join("crates").join(name),
            Self::Package(package) => package.manifest_path.with_file_name("").into(),
        }
    }

    pub fn manifest(self, name: &str) -> PathBuf {
        self.folder(name).join("Cargo.toml")
    }

    pub fn source(self, name: &str) -> PathBuf {
        let sources = self.folder(name).join("src");
        match self {
            Self::OwnCrate(_) => sources.join("main.rs"),
            Self::Package(_) => sources.join("bin").join(format!("{name}.rs")),
        }
    }

    pub fn generator(self, name: &str) -> PathBuf {
        self.folder(name).join("examples").join(format!("{name}{GENERATOR_SUFFIX}.rs"))
    }

    pub fn has_library(self) -> bool {
        let Self::Package(package) = self else { return true };
        package.name == "board-core" || package.dependencies.iter().any(|dependency| dependency.name == "board-core")
    }
}
