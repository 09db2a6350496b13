//! Which files make one case.

use crate::case::{Case, Kind};
use crate::compare::Comparison;
use crate::layout::{without_txt, Layout, Role};
use crate::walk::File;
use anyhow::{ensure, Result};
use board_run::paths::{has_extension, name_of, relative};
use board_run::text;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::Path;

/// The files that bear one case's name. There is at least one input, and the preferred file of each role comes first.
pub struct Namesakes<'a> {
    pub inputs: Vec<&'a File>,
    pub answers: Vec<&'a File>,
}

/// Groups the files, and leaves out those that are part of no case. `needs_no_answer` is true of an input to refuse.
pub fn pair(files: &[File], needs_no_answer: impl Fn(&File) -> bool) -> Vec<Namesakes<'_>> {
    let alike = files.iter().into_group_map_by(|file| (&file.place, file.half.layout, file.half.key.to_lowercase()));
    let mut groups = alike.into_values().flat_map(split_by_capitals).filter_map(Namesakes::new).collect_vec();

    // A lone `input.txt`, `2024` or `notes.dat` is no case, but among others like it, it is one that lacks its answer.
    let style = |input: &File| (input.half.layout, has_extension(&input.path, "dat"));
    let answered = groups.iter().filter(|group| !group.answers.is_empty());
    let mut in_use: HashSet<_> = answered.map(|group| style(group.input())).collect();
    in_use.insert((Layout::Extension, false));
    groups.retain(|group| in_use.contains(&style(group.input())) || needs_no_answer(group.input()));
    groups
}

/// Capitals matter only where they tell two inputs apart.
fn split_by_capitals(files: Vec<&File>) -> Vec<Vec<&File>> {
    let inputs = files.iter().filter(|file| file.half.role == Role::Input);
    if inputs.map(|input| &input.half.key).all_equal() {
        return vec![files];
    }
    files.into_iter().into_group_map_by(|file| &file.half.key).into_values().collect()
}

impl<'a> Namesakes<'a> {
    fn new(mut files: Vec<&'a File>) -> Option<Self> {
        files.sort_by_key(|file| (has_extension(&file.path, "txt"), !has_extension(&file.path, "out")));
        let (mut inputs, answers): (Vec<&File>, _) = files.into_iter().partition(|file| file.half.role == Role::Input);
        // `x.dat` may be anything, so it gives way to `x.in`.
        if inputs.iter().any(|input| has_extension(&input.path, "in")) {
            inputs.retain(|input| !has_extension(&input.path, "dat"));
        }
        (!inputs.is_empty()).then_some(Self { inputs, answers })
    }

    pub fn input(&self) -> &'a File {
        self.inputs[0]
    }

    pub fn files(&self) -> impl Iterator<Item = &'a File> + '_ {
        self.inputs.iter().chain(&self.answers).copied()
    }

    /// Without its folders.
    pub fn name(&self) -> String {
        let input = self.input();
        match input.half.layout {
            Layout::Extension => input.half.key.clone(),
            _ => without_txt(&name_of(&input.path)).to_owned(),
        }
    }

    /// Fails if two inputs or two answers differ. The message names them from `root`.
    pub fn to_case(&self, kind: Kind, root: &Path) -> Result<Case> {
        let name = self.input().place.iter().cloned().chain([self.name()]).join("/");
        for (files, role) in [(&self.inputs, "inputs"), (&self.answers, "answers")] {
            for (first, second) in files.iter().map(|file| &file.path).tuple_windows() {
                ensure!(
                    are_alike(first, second)?,
                    "case {name} has two {role} that differ, {} and {}: remove the wrong one",
                    relative(first, root),
                    relative(second, root)
                );
            }
        }
        let answer = self.answers.first().map(|answer| answer.path.clone());
        let copies =
            self.inputs.iter().skip(1).chain(self.answers.iter().skip(1)).map(|copy| copy.path.clone()).collect();
        Ok(Case { name, input: self.input().path.clone(), answer, kind, copies })
    }
}

/// However an editor saved them. Reading a pipe would wait for ever.
fn are_alike(first: &Path, second: &Path) -> Result<bool> {
    if !first.is_file() || !second.is_file() {
        return Ok(false);
    }
    let read = |file| text::read(file).map(|saved| text::unwrap_encoding(&saved));
    Ok(Comparison::Lines.first_difference(&read(first)?, &read(second)?).is_none())
}
