//! Cases: inputs paired with their answers. Every command finds them here.

use crate::case::{Case, Kind};
use crate::layout::{self, Half, Layout, Role, TWIN_FOLDERS};
use anyhow::{Context, Result};
use board_run::paths::{has_extension, name_of};
use board_run::process::Home;
use board_run::workspace::Program;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// What is directly in a folder.
#[derive(Default)]
pub struct Listing {
    /// In natural order: 2 before 10.
    pub cases: Vec<Case>,
    /// Files that are part of no case.
    pub unpaired: Vec<PathBuf>,
    pub subfolders: Vec<PathBuf>,
}

/// `tests/NAME`.
pub fn folder_of(program: Program) -> PathBuf {
    program.workspace.root().join("tests").join(program.name())
}

/// A program's cases in `tests/NAME`, then those in its `odd` and `bad`.
pub fn own(program: Program) -> Result<Vec<Case>> {
    Ok(own_listing(program)?.cases)
}

/// The same with the files left over. Only `.in` files are cases there, and other layouts are left alone.
pub fn own_listing(program: Program) -> Result<Listing> {
    let mut all = Listing::default();
    for (prefix, kind) in [("", Kind::Ordinary), ("odd/", Kind::Odd), ("bad/", Kind::Bad)] {
        let folder = folder_of(program).join(prefix);
        if !folder.is_dir() {
            continue;
        }
        let listing = list(&folder)?;
        for case in listing.cases.into_iter().filter(|case| case.layout == Layout::Extension) {
            all.cases.push(Case { name: format!("{prefix}{}", case.name), kind, ..case });
        }
        all.unpaired.extend(listing.unpaired);
        all.subfolders.extend(listing.subfolders);
    }
    Ok(all)
}

/// A pair of folders such as `in` and `out` counts as part of the folder that holds it.
pub fn list(folder: &Path) -> Result<Listing> {
    let (mut subfolders, files): (Vec<_>, Vec<_>) = entries(folder)?.into_iter().partition(|entry| entry.is_dir());
    let (mut halves, mut unpaired) = (Vec::new(), Vec::new());
    for path in files {
        match layout::recognise(&name_of(&path)) {
            Some(half) => halves.push(File { path, half }),
            None => unpaired.push(path),
        }
    }
    for (inputs, answers) in TWIN_FOLDERS {
        let named = |name| subfolders.iter().find(|folder| name_of(folder).eq_ignore_ascii_case(name)).cloned();
        let (Some(inputs), Some(answers)) = (named(inputs), named(answers)) else { continue };
        for (twin, role) in [(inputs, Role::Input), (answers, Role::Answer)] {
            subfolders.retain(|folder| *folder != twin);
            for path in entries(&twin)? {
                if path.is_dir() {
                    subfolders.push(path);
                } else {
                    halves.push(File { half: layout::in_twin_folder(&name_of(&path), role), path });
                }
            }
        }
    }
    let mut listing = pair(&halves);
    listing.unpaired.extend(unpaired);
    listing.subfolders = subfolders;
    Ok(listing)
}

/// `folder` as the home of a command, which must not overwrite the cases there.
pub fn home_at(folder: &Path) -> Home {
    Home::guarding(folder, file_names_in(folder))
}

/// The names of the inputs and answers directly in `folder`.
fn file_names_in(folder: &Path) -> Vec<String> {
    let mut cases = list(folder).unwrap_or_default().cases;
    let is_a_twin =
        TWIN_FOLDERS.iter().any(|&(inputs, answers)| [inputs, answers].contains(&&*name_of(folder).to_lowercase()));
    if let (true, Some(parent)) = (is_a_twin, folder.parent()) {
        cases.extend(list(parent).unwrap_or_default().cases);
    }
    // A lone `requirements.in` is no data.
    if cases.iter().all(|case| case.answer.is_none()) {
        return Vec::new();
    }
    let files = cases.iter().flat_map(Case::files).filter(|file| file.parent() == Some(folder));
    files.map(|file| file.file_name().unwrap_or_default().to_string_lossy().into()).collect()
}

/// What macOS adds to folders and archives.
pub fn is_litter(name: &str) -> bool {
    name.starts_with("._") || name == ".DS_Store" || name == "__MACOSX"
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let read = folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).collect());
    let mut entries: Vec<PathBuf> = read.with_context(|| format!("cannot read the cases in {}", folder.display()))?;
    entries.retain(|entry| !is_litter(&name_of(entry)));
    entries.sort_by(|a, b| natord::compare(&name_of(a), &name_of(b)));
    Ok(entries)
}

struct File {
    path: PathBuf,
    half: Half,
}

fn pair(files: &[File]) -> Listing {
    let mut listing = Listing::default();
    let namesakes = files.iter().into_group_map_by(|file| (file.half.layout, file.half.key.to_lowercase()));
    for group in namesakes.into_values() {
        let (inputs, answers): (Vec<&File>, Vec<&File>) = group.iter().partition(|file| file.half.role == Role::Input);
        // Capitals matter only where they tell two inputs apart.
        let belong = |input: &File, answer: &File| inputs.len() == 1 || input.half.key == answer.half.key;
        for input in &inputs {
            let its_answers = answers.iter().filter(|answer| belong(input, answer));
            let answer = its_answers.min_by_key(|answer| remoteness(input, answer));
            listing.cases.push(case(input, answer.copied()));
        }
        let orphans = answers.iter().filter(|answer| !inputs.iter().any(|input| belong(input, answer)));
        listing.unpaired.extend(orphans.map(|answer| answer.path.clone()));
    }

    // A lone `input.txt` or `2024` is no case, but among others that have answers it is one that lacks its own.
    let answered = listing.cases.iter().filter(|case| case.answer.is_some());
    let in_use: HashSet<_> = answered.map(|case| case.layout).chain([Layout::Extension]).collect();
    let strays = listing.cases.extract_if(.., |case| !in_use.contains(&case.layout));
    listing.unpaired.extend(strays.map(|case| case.input));

    listing.cases.sort_by(|a, b| natord::compare(&a.name, &b.name).then_with(|| a.input.cmp(&b.input)));
    listing.unpaired.sort();
    listing
}

/// Of several answers, the one spelled most like the input is taken, and `.out` before `.ans` before `.sol`.
fn remoteness(input: &File, answer: &File) -> impl Ord {
    let is_txt = |file: &File| has_extension(&file.path, "txt");
    let is_named = |extension| name_of(&answer.path).to_lowercase().rsplit('.').take(2).contains(&extension);
    (input.half.key != answer.half.key, is_txt(input) != is_txt(answer), is_named("sol"), is_named("ans"))
}

fn case(input: &File, answer: Option<&File>) -> Case {
    let name = match input.half.layout {
        Layout::Extension => input.half.key.clone(),
        _ => layout::without_txt(&name_of(&input.path)).to_owned(),
    };
    let answer = answer.map(|answer| answer.path.clone());
    Case { name, input: input.path.clone(), answer, kind: Kind::Ordinary, layout: input.half.layout }
}
