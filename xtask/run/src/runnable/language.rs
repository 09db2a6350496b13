//! What a file is written in, and whether it is a program or only helps one.

use crate::paths::{has_extension, without_txt};
use crate::text;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The extensions of other languages that judges take.
const NOT_BUILT: [&str; 19] = [
    "bas", "cs", "dart", "f90", "go", "hs", "jl", "js", "kt", "lua", "ml", "nim", "php", "pl", "rb", "scala", "swift",
    "ts", "zig",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Pascal,
    Python,
    Rust,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "pas" => Some(Self::Pascal),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Its compilers or interpreters, the best first.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Java => &["javac"],
            Self::Pascal => &["fpc"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }
}

/// Whether `file` is named as a program in any language, even with the `.txt` that Notepad adds.
pub fn is_source(file: &Path) -> bool {
    let file = &without_txt(file);
    Language::of(file).is_some() || NOT_BUILT.iter().any(|extension| has_extension(file, extension))
}

/// Whether `file` has no `main`, or in Python, whether another of `sources` imports it.
pub fn is_helper(file: &Path, sources: &[PathBuf]) -> bool {
    match Language::of(file) {
        Some(Language::Python) => sources.iter().any(|other| other != file && imports(other, file)),
        Some(Language::Pascal) | None => false,
        Some(_) => !has_main(&code_of(file)),
    }
}

/// Neither `remain(` nor a comment's `main()` counts.
fn has_main(code: &str) -> bool {
    let code = code.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after)).join(" ");
    let code = code.lines().map(|line| line.split_once("//").map_or(line, |(before, _)| before)).join(" ");
    let is_in_a_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut around = code.split("main").tuple_windows();
    around.any(|(before, after)| !before.ends_with(is_in_a_name) && after.trim_start().starts_with('('))
}

fn imports(program: &Path, module: &Path) -> bool {
    let module = module.file_stem().unwrap_or_default();
    code_of(program).lines().any(|line| {
        let words: Vec<_> = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["from", name, ..] => name == module,
            ["import", ..] => words.iter().any(|&name| name == module),
            _ => false,
        }
    })
}

fn code_of(file: &Path) -> String {
    String::from_utf8_lossy(&text::unwrap_encoding(&text::read(file).unwrap_or_default())).into()
}
