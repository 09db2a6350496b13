//! Folders of cases: `NAME.in`, with `NAME.out` or `NAME.ans`.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// The cases directly in `folder`, in natural order: 2 before 10.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let files: Vec<PathBuf> = (folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).collect()))
        .with_context(|| format!("cannot read the cases in {}", folder.display()))?;
    // Data from DOS days has names such as KNIGHT1.IN.
    let is = |file: &Path, kind: &str| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind));
    let by_stem = files.iter().sorted().into_group_map_by(|file| file.file_stem());
    let case = |input: &PathBuf| {
        let answer = |kind: &str| by_stem[&input.file_stem()].iter().copied().find(|file| is(file, kind));
        let name = crate::text::visible(input.file_stem().unwrap_or_default().as_encoded_bytes());
        Case { name, input: input.clone(), answer: answer("out").or(answer("ans")).cloned() }
    };
    let inputs = files.iter().filter(|file| is(file, "in") && !file.is_dir()).sorted();
    Ok(inputs.map(case).sorted_by(|a, b| natord::compare(&a.name, &b.name)).collect())
}
