//! The functions that rustc generates code for, read from the debugging notes of its LLVM output.

use crate::rust::rustc::Rustc;
use itertools::Itertools;
use std::collections::BTreeSet;

/// These make rustc write one unoptimised file, with a note on each function.
pub const FLAGS: [&str; 5] = [
    "--emit=llvm-ir=main.ll",
    "-Cno-prepopulate-passes",
    "-Ccodegen-units=1",
    "-Cdebuginfo=line-tables-only",
    "-Csymbol-mangling-version=v0",
];
pub const FILE_NAME: &str = "main.ll";

/// The instantiated functions of a draft.
#[derive(Default, Hash)]
pub struct Instances {
    /// Their full paths, with the types that fill their parameters.
    pub names: BTreeSet<String>,
    /// The lines where they are written, which may be in a macro's rules. The first is 0.
    pub lines: BTreeSet<usize>,
}

impl Instances {
    /// The draft starts on the line `first_line` of the file that rustc read.
    pub fn read(llvm: &str, first_line: usize) -> Self {
        let our_file = format!("!DIFile(filename: \"{}\"", Rustc::FILE_NAME);
        let notes = llvm.lines().filter(|line| line.starts_with('!')).filter_map(|line| line.split_once(" = "));
        let ours = notes.clone().filter(|(_, note)| note.starts_with(&our_file)).map(|(id, _)| id).collect_vec();
        let mut instances = Self::default();
        for (_, note) in notes.filter(|(_, note)| note.starts_with("distinct !DISubprogram(")) {
            if !ours.contains(&field(note, " file: ")) {
                continue;
            }
            let name = format!("{:#}", rustc_demangle::demangle(field(note, " linkageName: ").trim_matches('"')));
            let line = field(note, " line: ").parse().ok().and_then(|line: usize| line.checked_sub(first_line));
            // Of the solution's functions, only a method can be picked by a library's impl.
            if line.is_some() || name.starts_with('<') {
                instances.names.insert(name);
            }
            instances.lines.extend(line);
        }
        instances
    }
}

/// The value after `label`, or nothing.
fn field<'a>(note: &'a str, label: &str) -> &'a str {
    note.split_once(label).and_then(|(_, rest)| rest.split(',').next()).unwrap_or_default()
}
