//! Who wrote a library, and on what terms.

use cargo_metadata::Package;
use itertools::Itertools;
use std::fs;
use std::path::Path;
use toml_edit::DocumentMut;

const LICENCE_FILES: [&str; 5] = ["LICENSE-MIT", "LICENSE", "LICENSE.md", "LICENSE.txt", "COPYRIGHT"];

/// What the MIT licence asks every copy to carry.
const PERMISSION_NOTICE: &str = include_str!("permission_notice.txt");

#[derive(Clone, Default)]
pub struct Credit {
    /// That of its package.
    pub name: String,
    pub is_published: bool,
    version: String,
    licence: Option<String>,
    copyrights: Vec<String>,
    repository: Option<String>,
    /// Whether it is under the MIT licence, and by someone else than the solution's author.
    needs_notice: bool,
}

impl Credit {
    /// The credit that `solution` owes to `library`.
    pub fn new(library: &Package, solution: &Package) -> Self {
        let terms = terms_of(library);
        let copyrights = copyrights_in(&terms);
        let is_mit = library.license.as_ref().is_some_and(|licence| licence.contains("MIT"))
            || terms.contains("Permission is hereby granted");
        let has_other_owners = !copyrights.is_empty() && copyrights != copyrights_in(&terms_of(solution));
        Self {
            name: library.name.to_string(),
            is_published: library.source.is_some(),
            version: library.version.to_string(),
            licence: library.license.clone(),
            copyrights,
            repository: library.repository.clone(),
            needs_notice: is_mit && (library.source.is_some() || has_other_owners),
        }
    }

    /// The credit as lines of plain text, for a comment.
    pub fn lines(&self) -> Vec<String> {
        let mut title = format!("The parts of {} {} that are used.", self.name, self.version);
        if let Some(licence) = &self.licence {
            title += &format!(" Licence: {licence}.");
        }
        let paragraphs = [&title].into_iter().chain(&self.copyrights).chain(&self.repository);
        paragraphs.flat_map(|text| text.lines()).map_into().collect()
    }
}

/// The lines of the MIT permission notice, or none if no library with one of these credits calls for it.
pub fn permission_notice<'a>(mut credits: impl Iterator<Item = &'a Credit>) -> Vec<String> {
    if !credits.any(|credit| credit.needs_notice) {
        return Vec::new();
    }
    PERMISSION_NOTICE.lines().map_into().collect()
}

/// The text of a package's licence files, or of its workspace's if it has none and takes its licence from there.
fn terms_of(package: &Package) -> String {
    let Some(folder) = package.manifest_path.as_std_path().parent() else { return String::new() };
    let own = terms_in(folder);
    let is_inherited = manifest_in(folder).is_some_and(|manifest| {
        let licence = manifest.get("package").and_then(|package| package.get("license"));
        licence.is_some_and(|licence| licence.get("workspace").is_some())
    });
    if !own.is_empty() || !is_inherited {
        return own;
    }
    let is_root = |folder: &&Path| manifest_in(folder).is_some_and(|manifest| manifest.contains_key("workspace"));
    folder.ancestors().find(is_root).map(terms_in).unwrap_or_default()
}

fn terms_in(folder: &Path) -> String {
    LICENCE_FILES.iter().filter_map(|name| fs::read_to_string(folder.join(name)).ok()).join("\n")
}

pub fn manifest_in(folder: &Path) -> Option<DocumentMut> {
    fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()
}

fn copyrights_in(terms: &str) -> Vec<String> {
    // The Apache licence has a blank form, with its gaps in brackets.
    let is_copyright = |line: &&str| line.starts_with("Copyright") && !line.contains('[');
    terms.lines().map(str::trim).filter(is_copyright).unique().map_into().collect()
}
