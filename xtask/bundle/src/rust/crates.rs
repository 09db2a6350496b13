//! Which crates a program uses, as Cargo resolved them, each flattened to one text.

use super::flatten::{flatten, Origin, WORDLESS};
use super::syntax::tokens::{lex, Tokens};
use super::{proc_macros, Wording};
use anyhow::{ensure, Result};
use board_run::interrupt;
use board_run::workspace::{Program, Workspace};
use cargo_metadata::{Artifact, DependencyKind, Edition, Metadata, Package, PackageId, Target};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::process::Stdio;

pub struct Crate<'a> {
    pub package: &'a Package,
    /// The name that paths use.
    pub name: String,
    pub edition: Edition,
    pub text: String,
    /// If it is a proc-macro crate, the macros that `text` only stands in for.
    pub proc_macros: Vec<String>,
    /// For each name by which it calls a dependency, that crate's place in the list.
    pub dependencies: BTreeMap<String, usize>,
}

pub struct Graph {
    metadata: Metadata,
    cache: Cache,
}

/// A crate that is not read yet.
#[derive(Clone, Copy)]
struct Node<'a> {
    package: &'a Package,
    target: &'a Target,
}

/// Flattened libraries by package and features, as several programs usually share them.
#[derive(Default)]
struct Cache(HashMap<(PackageId, Vec<String>), String>);

impl Graph {
    pub fn load(workspace: &Workspace, host: &str) -> Result<Self> {
        let mut cargo = workspace.cargo();
        cargo.args(["metadata", "--format-version=1", "--filter-platform", host]);
        let told = interrupt::output(&mut cargo, Stdio::piped())?;
        ensure!(told.status.success(), "cannot resolve the dependencies\n{}", String::from_utf8_lossy(&told.stderr));
        Ok(Self { metadata: serde_json::from_slice(&told.stdout)?, cache: Cache::default() })
    }

    /// The solution, then the libraries that it names, directly or through others.
    pub fn crates(&mut self, program: Program, artifacts: &[Artifact], wording: Wording) -> Result<Vec<Crate<'_>>> {
        let mut wanted = vec![Node { package: &self.metadata[&program.package.id], target: program.target }];
        let mut crates = Vec::new();
        while let Some(&node) = wanted.get(crates.len()) {
            let Node { package, target } = node;
            let mut features = node.features(artifacts).to_vec();
            if wording == Wording::Dropped {
                features.push(WORDLESS.into());
            }
            let origin = Origin { package, target, features: &features, is_solution: crates.is_empty() };
            let mut proc_macros = Vec::new();
            let text = if target.is_proc_macro() {
                proc_macros = proc_macros::defined_in(&std::fs::read_to_string(&target.src_path)?);
                proc_macros::stand_in(&proc_macros)
            } else {
                let has_build_script = package.targets.iter().any(Target::is_custom_build);
                ensure!(!has_build_script, "{} has a build script, which cannot be inlined", package.name);
                self.cache.flatten(&origin)?
            };

            let named = crate_names(&text);
            let mut dependencies = BTreeMap::new();
            for (name, library) in node.libraries(&self.metadata) {
                let was_built = artifacts.iter().any(|built| built.package_id == library.package.id);
                if was_built && named.contains(name.as_str()) {
                    dependencies.insert(name, enlist(&mut wanted, library));
                }
            }
            crates.push(Crate {
                package: &self.metadata[&package.id],
                name: node.name(),
                edition: target.edition,
                text,
                proc_macros,
                dependencies,
            });
        }
        Ok(crates)
    }
}

/// The place of `node` in `list`, to which it is added if it is new.
fn enlist<'a>(list: &mut Vec<Node<'a>>, node: Node<'a>) -> usize {
    if let Some(place) = list.iter().position(|known| known.target == node.target) {
        return place;
    }
    list.push(node);
    list.len() - 1
}

impl Cache {
    fn flatten(&mut self, origin: &Origin) -> Result<String> {
        if origin.is_solution {
            return flatten(origin);
        }
        let key = (origin.package.id.clone(), origin.features.to_vec());
        if let Some(text) = self.0.get(&key) {
            return Ok(text.clone());
        }
        let text = flatten(origin)?;
        self.0.insert(key, text.clone());
        Ok(text)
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

    fn features(self, artifacts: &[Artifact]) -> &[String] {
        let is_this = |built: &&Artifact| built.package_id == self.package.id && built.target.name == self.target.name;
        // A library that a build script also uses is built twice. The program's copy is the optimised one.
        let built = artifacts.iter().filter(is_this).max_by_key(|built| built.profile.opt_level != "0");
        built.map_or(&[], |built| &built.features)
    }

    /// The libraries that it may name, each with that name.
    fn libraries(self, metadata: &'a Metadata) -> Vec<(String, Self)> {
        let mut libraries = Vec::new();
        if let Some(own) = Self::library_of(self.package).filter(|own| own.target != self.target) {
            libraries.push((own.name(), own));
        }
        let mut resolved = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let Some(resolved) = resolved.find(|node| node.id == self.package.id) else { return libraries };
        for edge in &resolved.deps {
            if !edge.dep_kinds.iter().any(|dependency| self.may_use(dependency.kind)) {
                continue;
            }
            if let Some(library) = Self::library_of(&metadata[&edge.pkg]) {
                libraries.push((edge.name.clone(), library));
            }
        }
        libraries
    }

    fn may_use(self, kind: DependencyKind) -> bool {
        kind == DependencyKind::Normal || (kind == DependencyKind::Development && self.target.is_example())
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
