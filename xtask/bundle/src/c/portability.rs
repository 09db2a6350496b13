//! What a solution may do differently as C, though it builds.

use anyhow::{bail, Result};
use board_run::console;
use board_run::paths;
use board_run::process::quote;
use board_run::text;
use board_run::workspace::Program;
use itertools::Itertools;
use rustc_lexer::TokenKind;
use std::iter;
use std::path::Path;
use walkdir::WalkDir;

/// Methods of `Path` that ask the file system. On wasm32 they build, and always say no.
const FILE_QUESTIONS: [&str; 10] = [
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "symlink_metadata",
    "try_exists",
];

/// Refuses a program that asks about files. `linked` builds it to name its functions, so it is called only on a doubt.
pub fn refuse_file_questions(source: &str, linked: impl FnOnce() -> Result<Vec<String>>) -> Result<()> {
    if !words(source).iter().any(|word| FILE_QUESTIONS.contains(&word.text)) {
        return Ok(());
    }
    for name in linked()? {
        // The brackets depend on how the standard library's names were mangled.
        let path = name.replace(['<', '>'], "");
        if let Some(method) = path.strip_prefix("std::path::Path::").filter(|it| FILE_QUESTIONS.contains(it)) {
            bail!("it uses `Path::{method}`, which a C bundle lacks. Try `File::open`, and see whether it fails");
        }
    }
    Ok(())
}

/// Warns of each `usize` that the solution names. The C will be saved at `path`.
pub fn warn_of_usize(program: Program, solution: &str, path: &Path) -> Result<()> {
    let lines = narrow_lines(solution, &own_files(program)?);
    if lines.is_empty() {
        return Ok(());
    }
    let (name, file) = (program.name(), quote(&paths::shown(path)));
    console::warn(format_args!(
        "warning: `usize` and `isize` have 32 bits in C, and wrap in silence. {name} has them here:\n    {}\n  \
         Keep large values in 64-bit types, and replay the file on large data:\n    {} judge {name} DATA --run {file}",
        lines.join("\n    "),
        console::command(),
    ))
}

/// The program's root, and then the Rust files around it, if it has a folder to itself.
fn own_files(program: Program) -> Result<Vec<SourceFile>> {
    let root = program.target.src_path.as_std_path();
    let folder = root.parent().filter(|_| root.ends_with("main.rs"));
    let around = folder.into_iter().flat_map(|folder| WalkDir::new(folder).sort_by_file_name()).flatten();
    let modules = around.map(|entry| entry.into_path()).filter(|path| path.extension() == Some("rs".as_ref()));
    let mut files = Vec::new();
    for path in iter::once(root.into()).chain(modules).unique() {
        let text = String::from_utf8_lossy(&text::read(&path)?).into();
        files.push(SourceFile { name: paths::shown(&path), text });
    }
    Ok(files)
}

/// A file's name as it is shown, and its text.
struct SourceFile {
    name: String,
    text: String,
}

/// Each line of `solution` whose `usize` or `isize` may need over 32 bits, after its place.
///
/// `solution` has lost its tests and gained its modules, so the places are found by looking its lines up in `files`.
fn narrow_lines(solution: &str, files: &[SourceFile]) -> Vec<String> {
    let words = words(solution);
    let is_narrow = |place: &usize| matches!(words[*place].text, "usize" | "isize");
    // A value that is an index, or a length, fits in 32 bits.
    let ends_an_index = |place: usize| place > 0 && words[place - 1].text == "as" && words[place].is_before_bracket;
    let places = (0..words.len()).filter(is_narrow).filter(|&place| !ends_an_index(place));

    let mut originals = Vec::new();
    for SourceFile { name, text } in files {
        originals.extend((1..).zip(text.lines()).map(|(number, line)| (name, number, line.trim())));
    }
    let lines = solution.lines().map(str::trim).collect_vec();
    let mut found = Vec::new();
    for line in places.map(|place| words[place].line).dedup().map(|index| lines[index]) {
        let original = originals.iter().position(|&(_, _, text)| text == line).map(|place| originals.remove(place));
        found.push(original.map_or(line.into(), |(name, number, _)| format!("{name}:{number}: {line}")));
    }
    found
}

/// An identifier, or the suffix of a literal.
struct Word<'a> {
    text: &'a str,
    /// From 0.
    line: usize,
    /// Whether a `]` comes next.
    is_before_bracket: bool,
}

fn words(mut rest: &str) -> Vec<Word<'_>> {
    let (mut words, mut line) = (Vec::new(), 0);
    for token in rustc_lexer::tokenize(rest) {
        let (text, after) = rest.split_at(token.len);
        rest = after;
        line += text.matches('\n').count();
        let text = match token.kind {
            TokenKind::Ident => text,
            TokenKind::Literal { suffix_start, .. } => &text[suffix_start..],
            _ => continue,
        };
        words.push(Word { text, line, is_before_bracket: after.starts_with(']') });
    }
    words
}

#[cfg(test)]
mod tests {
    use super::{narrow_lines, SourceFile};

    #[test]
    fn finds_usize_in_code_but_for_the_end_of_an_index() {
        let root = "let my_usize = \"usize\n\"; // usize
            n = 1_usize + m as usize;
            a[n as usize] = 0;
            a[n as usize % m] = 0;
            n = 1_usize + m as usize;";
        let solution = format!("mod inlined {{\n    type T = isize;\n}}\n{root}");
        let expected = [
            "type T = isize;",
            "main.rs:3: n = 1_usize + m as usize;",
            "main.rs:5: a[n as usize % m] = 0;",
            "main.rs:6: n = 1_usize + m as usize;",
        ];
        let files = [SourceFile { name: "main.rs".into(), text: root.into() }];
        assert_eq!(narrow_lines(&solution, &files), expected);
    }
}
