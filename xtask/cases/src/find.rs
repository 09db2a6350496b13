//! Where cases lie. Every command finds them here.

use crate::case::{Case, Kind};
use crate::pair::{pair, Namesakes};
use crate::walk::{is_a_snapshot, Depth, File, Walk};
use anyhow::Result;
use board_run::paths::name_of;
use board_run::workspace::Program;
use itertools::Itertools;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use crate::walk::is_litter;

/// All that is below a folder.
#[derive(Default)]
pub struct Listing {
    /// By kind, then by folder, then by name: 2 before 10, and a before B.
    pub cases: Vec<Case>,
    /// Files that are part of no case.
    pub unpaired: Vec<PathBuf>,
    /// Accepted ones, and those that wait for a review.
    pub snapshots: Vec<PathBuf>,
    /// Hidden folders, Cargo's, and links to one that has been seen.
    pub folders_left_out: Vec<PathBuf>,
}

/// The workspace's `tests/NAME`, or its package's if that is the only one or other packages have the name too.
pub fn folder_of(program: Program) -> PathBuf {
    let usual = program.workspace.root().join("tests").join(program.name());
    let in_its_package = program.folder().join("tests").join(program.name());
    if in_its_package.is_dir() && (!usual.is_dir() || program.shares_its_name()) {
        return in_its_package;
    }
    usual
}

/// A program's own cases. It has none if it has no folder.
pub fn of_program(program: Program) -> Result<Listing> {
    let folder = folder_of(program);
    if !folder.is_dir() {
        return Ok(Listing::default());
    }
    in_folder(&folder)
}

/// The cases at any depth below `root`, which is absolute. Fails if a case has two answers that differ.
pub fn in_folder(root: &Path) -> Result<Listing> {
    let walk = Walk::of(root, Depth::Any)?;
    let has_kinds = is_a_program_s_folder(root);
    let kind_of = |file: &File| match file.place.first().map(String::as_str) {
        Some("odd") if has_kinds => Kind::Odd,
        Some("bad") if has_kinds => Kind::Bad,
        _ => Kind::Ordinary,
    };
    let mut groups = pair(&walk.files, |input| kind_of(input) == Kind::Bad);
    groups.sort_by(|a, b| kind_of(a.input()).cmp(&kind_of(b.input())).then_with(|| by_name(a, b)));
    let cases = groups.iter().map(|group| group.to_case(kind_of(group.input()), root)).try_collect()?;

    let paired: HashSet<_> = groups.iter().flat_map(Namesakes::files).map(|file| &file.path).collect();
    let (snapshots, mut unpaired): (_, Vec<_>) =
        walk.other_files.into_iter().partition(|file| is_a_snapshot(&name_of(file)));
    unpaired.extend(walk.files.iter().map(|file| &file.path).filter(|file| !paired.contains(file)).cloned());
    unpaired.sort();
    Ok(Listing { cases, unpaired, snapshots, folders_left_out: walk.folders_left_out })
}

/// The case whose input is this file, if it is one. The path is absolute.
pub fn of_input(input: &Path) -> Result<Option<Case>> {
    // Some systems take `1.IN` for `1.in`.
    let real = input.canonicalize()?;
    let is_respelled = |file: &File| {
        name_of(&file.path).eq_ignore_ascii_case(&name_of(input)) && file.path.canonicalize().is_ok_and(|it| it == real)
    };
    // The case `in/1` belongs to the folder above its own, so that comes first.
    let folders = input.ancestors().skip(1).collect_vec();
    for folder in folders.iter().take(3).rev() {
        let Ok(walk) = Walk::of(folder, Depth::Top) else { continue };
        let groups = pair(&walk.files, |_| false);
        if let Some(group) = groups.iter().find(|group| group.inputs.iter().any(|file| is_respelled(file))) {
            return group.to_case(Kind::Ordinary, folder).map(Some);
        }
    }
    Ok(None)
}

/// Elsewhere, a folder called `odd` may well hold the cases with an odd number.
fn is_a_program_s_folder(folder: &Path) -> bool {
    folder.parent().is_some_and(|tests| tests.ends_with("tests") && tests.with_file_name("Cargo.toml").exists())
}

fn by_name(a: &Namesakes, b: &Namesakes) -> Ordering {
    let by_folder = natord::compare_ignore_case(&a.input().place.join("/"), &b.input().place.join("/"));
    let by_name = by_folder.then_with(|| natord::compare_ignore_case(&a.name(), &b.name()));
    by_name.then_with(|| a.input().path.cmp(&b.input().path))
}

/// The files of the cases that have an answer, directly in `folder` or in its twin folders.
pub fn files_at_the_top_of(folder: &Path) -> Vec<PathBuf> {
    let Ok(walk) = Walk::of(folder, Depth::Top) else { return Vec::new() };
    let groups = pair(&walk.files, |_| false);
    let answered = groups.iter().filter(|group| !group.answers.is_empty());
    answered.flat_map(Namesakes::files).map(|file| file.path.clone()).collect()
}
