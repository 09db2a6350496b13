//! Which crates a program uses, as Cargo resolved them, each flattened to one text.

use super::flatten::{flatten, Origin};
use super::syntax::tokens::{lex, Kind, Tokens};
use crate::workspace::Program;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, DependencyKind, Edition, Metadata, MetadataCommand, Package, PackageId, Target};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet, HashMap};

pub struct Crate<'a> {
    pub package: &'a Package,
    /// The name that paths use.
    pub name: String,
    pub edition: Edition,
    pub text: String,
    /// For each name by which it calls a dependency, that crate's place in the list.
    pub dependencies: BTreeMap<String, usize>,
}

pub struct Graph {
    metadata: Metadata,
    /// Libraries by package and features, as several programs usually share them.
    flattened: HashMap<(PackageId, Vec<String>), String>,
}

impl Graph {
    pub fn load(host: &str) -> Result<Self> {
        let metadata = MetadataCommand::new().other_options(["--filter-platform".into(), host.into()]).exec();
        Ok(Self { metadata: metadata.context("cannot resolve the dependencies")?, flattened: HashMap::new() })
    }

    /// The solution, then the libraries that it names, directly or through others.
    pub fn crates(&mut self, program: Program, artifacts: &[Artifact]) -> Result<Vec<Crate<'_>>> {
        let mut wanted = vec![(&self.metadata[&program.package.id], program.target)];
        let mut crates = Vec::new();
        while let Some(&(package, target)) = wanted.get(crates.len()) {
            refuse_compile_time_code(package, target)?;
            // A library that a build script also uses is built twice. The program's copy is the optimised one.
            let builds = artifacts.iter().filter(|it| it.package_id == package.id && it.target.name == target.name);
            let features = builds.max_by_key(|it| it.profile.opt_level != "0").map_or(&[][..], |it| &it.features);
            let origin = Origin { package, target, features, is_solution: crates.is_empty() };
            let key = (package.id.clone(), features.to_vec());
            let text = match self.flattened.get(&key) {
                _ if origin.is_solution => flatten(&origin)?,
                Some(text) => text.clone(),
                None => self.flattened.entry(key).or_insert(flatten(&origin)?).clone(),
            };

            let (named, mut dependencies) = (crate_names(&text), BTreeMap::new());
            for (name, package, target) in libraries(&self.metadata, package, target) {
                if named.contains(&name) && artifacts.iter().any(|built| built.package_id == package.id) {
                    let known = wanted.iter().position(|&(_, other)| other == target);
                    dependencies.insert(name, known.unwrap_or(wanted.len()));
                    wanted.extend(known.is_none().then_some((package, target)));
                }
            }
            let name = target.name.replace('-', "_");
            crates.push(Crate { package, name, edition: target.edition, text, dependencies });
        }
        Ok(crates)
    }
}

fn refuse_compile_time_code(package: &Package, target: &Target) -> Result<()> {
    ensure!(!target.is_proc_macro(), "{} is a proc macro, which cannot be inlined", package.name);
    if package.targets.iter().any(Target::is_custom_build) {
        bail!("{} has a build script, which cannot be inlined", package.name);
    }
    Ok(())
}

/// The libraries that `target` may name, with those names.
fn libraries<'a>(
    metadata: &'a Metadata,
    package: &'a Package,
    target: &Target,
) -> Vec<(String, &'a Package, &'a Target)> {
    let library = |package: &'a Package| {
        package.targets.iter().find(|it| it.is_lib() || it.is_rlib() || it.is_dylib() || it.is_proc_macro())
    };
    let applies = |kind| kind == DependencyKind::Normal || (kind == DependencyKind::Development && target.is_example());
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes).filter(|node| node.id == package.id);
    let edges = nodes.flat_map(|node| &node.deps).filter(|edge| edge.dep_kinds.iter().any(|it| applies(it.kind)));
    let own = library(package).filter(|&own| own != target).map(|own| (own.name.replace('-', "_"), package, own));
    let others =
        edges.filter_map(|edge| Some((edge.name.clone(), &metadata[&edge.pkg], library(&metadata[&edge.pkg])?)));
    own.into_iter().chain(others).collect_vec()
}

/// The words that stand where a crate's name can.
fn crate_names(text: &str) -> BTreeSet<String> {
    let tokens = lex(text);
    let is_placed =
        |index| matches!(tokens.text(index + 1), "::" | "as") || matches!(tokens.before(index, 1), "use" | "crate");
    let words = tokens.iter().enumerate().filter(|&(index, token)| token.kind == Kind::Word && is_placed(index));
    words.map(|(_, token)| token.text.to_owned()).collect()
}
