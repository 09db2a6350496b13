//! Builds a Rust bundle for wasm64, against the facade in place of `std`.

use super::standard_library::{self, TARGET};
use crate::rust::rustc::{code, is_error, Rustc};
use anyhow::{bail, ensure, Context, Result};
use board_to_c::ENTRY;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// Pruning goes by functions' names. With these, a name has its generic arguments, and a function that LLVM merges
/// with another stays as a call to that one.
const TRUE_NAMES: [&str; 3] = [
    "-Csymbol-mangling-version=v0",
    "-Cllvm-args=-mergefunc-preserve-debug-info",
    "-Cllvm-args=-mergefunc-use-aliases=false",
];

/// rustc's errors for a name that is missing or private.
const MISSING_NAME: [&str; 8] = ["E0405", "E0412", "E0423", "E0425", "E0432", "E0433", "E0599", "E0603"];

/// What to say of a name that the facade leaves out.
const REFUSALS: [(&str, &str); 9] = [
    ("thread", "more of threads than `spawn` and `join`, and C89 has none"),
    ("mpsc", WAITING),
    ("Barrier", WAITING),
    ("Condvar", WAITING),
    ("net", "the network, which C89 lacks"),
    ("Command", "other processes, which C89 lacks"),
    ("SystemTime", "`SystemTime`, which a C bundle lacks. `Instant` works"),
    ("catch_unwind", "`catch_unwind`, but a panic ends a C bundle at once"),
    ("set_hook", "`set_hook`, but a panic ends a C bundle at once"),
];

const WAITING: &str = "`mpsc`, `Barrier` or `Condvar`, but in a C bundle no thread can wait for another";

/// Methods of `Path` that ask the file system. They build for wasm64, and always say no.
const FILE_QUESTIONS: &str =
    "canonicalize exists is_dir is_file is_symlink metadata read_dir read_link symlink_metadata try_exists";

/// What to optimise for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Balance,
    Size,
}

pub struct WasmRustc {
    rustc: Rustc,
    libraries: PathBuf,
}

impl WasmRustc {
    /// The compiler at `path`, or else Cargo's.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let rustc = Rustc::new(path)?;
        let libraries = standard_library::folder(&rustc)?;
        Ok(Self { rustc, libraries })
    }

    pub fn version(&self) -> &Version {
        &self.rustc.version
    }

    /// The linked module, with its relocations, and with each static and constant in a segment of its own.
    pub fn build(&self, source: &str, edition: Edition, cfg: Option<&str>, goal: Goal) -> Result<Vec<u8>> {
        let level = match goal {
            Goal::Speed => "-Copt-level=3",
            Goal::Balance => "-Copt-level=s",
            Goal::Size => "-Copt-level=z",
        };
        // When it emits bitcode, rustc names constants apart from vtables.
        let mut flags = vec![level, "-Clto", "--emit=link,llvm-bc"];
        flags.extend(["-Clink-arg=--emit-relocs", "-Clink-arg=--no-merge-data-segments"]);
        self.compile(source, edition, cfg, flags)?;
        Ok(fs::read(self.rustc.made("main.wasm"))?)
    }

    /// Refuses a program that asks about files. Only a build without inlining tells whose method a name is.
    pub fn refuse_file_questions(&self, source: &str, edition: Edition, cfg: Option<&str>) -> Result<()> {
        if !FILE_QUESTIONS.split(' ').any(|method| source.contains(method)) {
            return Ok(());
        }
        self.compile(source, edition, cfg, vec!["--emit=llvm-ir"])?;
        let code = fs::read_to_string(self.rustc.made("main.ll"))?.replace(['<', '>'], "");
        match FILE_QUESTIONS.split(' ').find(|method| code.contains(&format!("; call std::path::Path::{method}\n"))) {
            Some(method) => bail!("it uses `Path::{method}`, which a C bundle lacks. See whether `File::open` fails"),
            None => Ok(()),
        }
    }

    fn compile(&self, source: &str, edition: Edition, cfg: Option<&str>, own_flags: Vec<&str>) -> Result<()> {
        let libraries = self.libraries.to_str().context("the path of the folder for caches is not Unicode")?;
        let facade = format!("std={libraries}/libfacade.rlib");
        let mut flags = vec!["--target", TARGET, "-L", libraries, "--extern", &facade];
        flags.extend(["--crate-type=cdylib", "-Cpanic=abort", "-Ccodegen-units=1", "-Cstrip=debuginfo"]);
        // The entry needs an attribute that the solution may forbid.
        flags.extend(["--cap-lints=allow", "-Cdebug-assertions=no"]);
        flags.extend(TRUE_NAMES.into_iter().chain(own_flags));
        flags.extend(cfg.into_iter().flat_map(|name| ["--cfg", name]));
        let findings = self.rustc.run(&(source.to_owned() + &entry(edition)), edition, &flags)?;
        let errors = findings.into_iter().filter(is_error).collect_vec();
        if let Some(refusal) = errors.iter().find_map(refusal) {
            bail!("it uses {refusal}");
        }
        let mut rendered = errors.iter().take(3).map(|error| error.rendered.as_ref().unwrap_or(&error.message));
        ensure!(errors.is_empty(), "it does not build for {TARGET}\n\n{}", rendered.join("").trim_end());
        Ok(())
    }
}

/// The real start of a program would bring threads and the real streams with it.
fn entry(edition: Edition) -> String {
    let attribute = if edition < Edition::E2024 { "no_mangle" } else { "unsafe(no_mangle)" };
    format!("\n#[{attribute}]\nextern \"C\" fn {ENTRY}() -> i32 {{ std::process::status_of(main()) }}\n")
}

/// The source builds with the real `std`, so a name that is missing now is one that C cannot have.
fn refusal(error: &Diagnostic) -> Option<String> {
    if !MISSING_NAME.contains(&code(error)) {
        return None;
    }
    let line = error.spans.iter().find(|span| span.is_primary)?.text.first()?;
    let before: String = line.text.chars().take(line.highlight_start - 1).collect();
    let marked: String = line.text.chars().take(line.highlight_end - 1).skip(line.highlight_start - 1).collect();
    // rustc may mark only the last name of a path.
    let modules = before.rsplit(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol)).next()?;
    let path = format!("{modules}{marked}");
    let known = REFUSALS.iter().find(|(name, _)| path.split([':', ' ']).contains(name));
    let what = known.map_or(format!("`{path}`, which a C bundle lacks"), |(_, what)| (*what).into());
    Some(format!("{what}\n    {}", line.text.trim()))
}
