//! Which crates a program uses, as Cargo resolved them, each flattened to one text.

use super::credit::Credit;
use super::flatten::{flatten, Kind, Origin, WORDLESS};
use super::syntax::tokens::{lex, Tokens};
use super::{proc_macros, Wording};
use anyhow::{ensure, Result};
use board_run::cargo::Build;
use board_run::interrupt;
use board_run::workspace::{Program, Workspace};
use cargo_metadata::semver::{Version, VersionReq};
use cargo_metadata::{Artifact, DependencyKind, Edition, Metadata, Package, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;

#[derive(Default)]
pub struct Crate {
    pub credit: Credit,
    /// The name that paths use.
    pub name: String,
    pub edition: Edition,
    pub text: String,
    /// If it is a proc-macro crate, the macros that `text` only stands in for.
    pub proc_macros: Vec<String>,
    /// For each name by which it calls a dependency, that crate's place in the list.
    pub dependencies: BTreeMap<String, usize>,
    /// The dependencies that are left to the judge.
    pub provided: BTreeSet<String>,
    /// For each dependency of either kind, the flag that gives rustc its Cargo build.
    pub externs: BTreeMap<String, String>,
}

pub struct Graph(Metadata);

/// A crate that is not read yet.
#[derive(Clone, Copy)]
struct Node<'a> {
    package: &'a Package,
    target: &'a Target,
}

impl Graph {
    pub fn load(workspace: &Workspace, host: &str) -> Result<Self> {
        let mut cargo = workspace.cargo();
        cargo.args(["metadata", "--format-version=1", "--filter-platform", host]);
        let told = interrupt::output(&mut cargo, Stdio::piped())?;
        ensure!(told.status.success(), "cannot resolve the dependencies\n{}", String::from_utf8_lossy(&told.stderr));
        Ok(Self(serde_json::from_slice(&told.stdout)?))
    }

    /// The solution, then the libraries that it names, directly or through others, but for those that are `installed`.
    pub fn crates(
        &self,
        program: Program,
        build: &Build,
        wording: Wording,
        installed: &BTreeMap<String, Version>,
    ) -> Result<Vec<Crate>> {
        let mut wanted = vec![Node { package: &self.0[&program.package.id], target: program.target }];
        let mut crates = Vec::new();
        while let Some(&node) = wanted.get(crates.len()) {
            let mut read = node.read(program, build, wording)?;
            let named = crate_names(&read.text);
            for (name, library) in node.libraries(&self.0) {
                let file = library.artifact(build).and_then(|built| built.filenames.first());
                let Some(file) = file.filter(|_| named.contains(name.as_str())) else { continue };
                read.externs.insert(name.clone(), format!("--extern={name}={file}"));
                if name == library.name() && node.can_use_installed(library.package, installed) {
                    read.provided.insert(name);
                    continue;
                }
                if !wanted.iter().any(|known| known.target == library.target) {
                    wanted.push(library);
                }
                let place = wanted.iter().position(|known| known.target == library.target);
                read.dependencies.extend(place.map(|place| (name, place)));
            }
            crates.push(read);
        }
        Ok(crates)
    }
}

impl<'a> Node<'a> {
    fn library_of(package: &'a Package) -> Option<Self> {
        let is_library =
            |target: &&Target| target.is_lib() || target.is_rlib() || target.is_dylib() || target.is_proc_macro();
        Some(Self { package, target: package.targets.iter().find(is_library)? })
    }

    fn name(self) -> String {
        self.target.name.replace('-', "_")
    }

    fn artifact(self, build: &Build) -> Option<&Artifact> {
        let is_this = |built: &&Artifact| built.package_id == self.package.id && built.target.kind == self.target.kind;
        // A library that a build script also uses is built twice. The program's copy is the optimised one.
        build.artifacts.iter().filter(is_this).max_by_key(|built| built.profile.opt_level != "0")
    }

    /// The crate without its dependencies.
    fn read(self, program: Program, build: &Build, wording: Wording) -> Result<Crate> {
        let credit = Credit::new(self.package, program.package);
        let mut read = Crate { credit, name: self.name(), edition: self.target.edition, ..Crate::default() };
        let root = self.target.src_path.as_std_path();
        if self.target.is_proc_macro() {
            read.proc_macros = proc_macros::defined_in(&std::fs::read_to_string(root)?);
            read.text = proc_macros::stand_in(&read.proc_macros);
            return Ok(read);
        }
        let mut origin = self.origin(build)?;
        if wording == Wording::Dropped {
            origin.cfgs.push(WORDLESS.parse()?);
        }
        read.text = flatten(&origin, root)?;
        Ok(read)
    }

    fn origin(self, build: &Build) -> Result<Origin> {
        let Self { package, target } = self;
        let variables = [
            ("PKG_NAME", package.name.to_string()),
            ("PKG_VERSION", package.version.to_string()),
            ("PKG_DESCRIPTION", package.description.clone().unwrap_or_default()),
            ("PKG_AUTHORS", package.authors.join(":")),
            ("BIN_NAME", target.name.clone()),
            ("CRATE_NAME", self.name()),
            ("MANIFEST_DIR", package.manifest_path.with_file_name("").into_string()),
        ];
        let mut variables = BTreeMap::from(variables.map(|(name, value)| (format!("CARGO_{name}"), value)));
        let features = self.artifact(build).into_iter().flat_map(|built| &built.features);
        let mut cfgs: Vec<String> = features.map(|name| format!("feature = {name:?}")).collect();
        if let Some(script) = build.scripts.iter().find(|script| script.package_id == package.id) {
            let is_portable = script.linked_libs.is_empty();
            ensure!(is_portable, "the build script of {} links a native library, which a judge lacks", package.name);
            cfgs.extend(script.cfgs.iter().cloned());
            variables.extend(script.env.iter().cloned());
            variables.insert("OUT_DIR".into(), script.out_dir.to_string());
        }
        let kind = match package.source {
            _ if target.is_bin() || target.is_example() => Kind::Solution,
            Some(_) => Kind::Published,
            None => Kind::Local,
        };
        Ok(Origin { kind, variables, cfgs: cfgs.iter().flat_map(|cfg| cfg.parse()).collect() })
    }

    /// The libraries that it may name, each with that name.
    fn libraries(self, metadata: &'a Metadata) -> Vec<(String, Self)> {
        let own = Self::library_of(self.package).filter(|own| own.target != self.target);
        let resolved = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let edges = resolved.filter(|node| node.id == self.package.id).flat_map(|node| &node.deps);
        let usable = edges.filter(|edge| edge.dep_kinds.iter().any(|dependency| self.may_use(dependency.kind)));
        let others = usable.filter_map(|edge| Some((edge.name.clone(), Self::library_of(&metadata[&edge.pkg])?)));
        own.map(|own| (own.name(), own)).into_iter().chain(others).collect()
    }

    fn may_use(self, kind: DependencyKind) -> bool {
        kind == DependencyKind::Normal || (kind == DependencyKind::Development && self.target.is_example())
    }

    /// Whether the judge's copy of `library` is a later compatible release, or an earlier one that the manifest allows.
    fn can_use_installed(self, library: &Package, installed: &BTreeMap<String, Version>) -> bool {
        let Some(theirs) = installed.get(library.name.as_str()) else { return false };
        let follows = |old: &Version, new| VersionReq::parse(&format!("^{old}")).is_ok_and(|old| old.matches(new));
        let mut asked = self.package.dependencies.iter().filter(|asked| asked.name == *library.name);
        let is_allowed = follows(theirs, &library.version) && asked.all(|asked| asked.req.matches(theirs));
        let is_published = library.source.as_ref().is_some_and(|source| source.is_crates_io());
        is_published && (follows(&library.version, theirs) || is_allowed)
    }
}

/// The words that stand where a crate's name can.
fn crate_names(text: &str) -> BTreeSet<&str> {
    let tokens = lex(text);
    let mut names = BTreeSet::new();
    let mut is_in_use = false;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "use" => is_in_use = true,
            ";" => is_in_use = false,
            word if is_in_use || tokens.text(index + 1) == "::" || tokens.before(index, 1) == "crate" => {
                names.insert(word);
            }
            _ => {}
        }
    }
    names
}
