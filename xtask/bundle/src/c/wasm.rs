//! Builds a Rust bundle for wasm64, against the facade in place of `std`.

use super::standard_library::{self, TARGET};
use crate::rust::rustc::{code, is_error, Rustc};
use anyhow::{bail, ensure, Context, Result};
use board_run::scratch;
use board_to_c::ENTRY;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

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

/// What to optimise for.
#[derive(Clone, Copy)]
pub enum Goal {
    Speed,
    Balance,
    Size,
    /// Nothing is inlined, so every function that is called keeps its name.
    Nothing,
}

pub struct WasmRustc {
    rustc: Rustc,
    libraries: PathBuf,
    folder: TempDir,
}

impl WasmRustc {
    /// The compiler at `path`, or else Cargo's.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let rustc = Rustc::new(path)?;
        let libraries = standard_library::folder(&rustc)?;
        Ok(Self { rustc, libraries, folder: scratch::folder()? })
    }

    pub fn version(&self) -> &Version {
        &self.rustc.version
    }

    /// The linked module, with its relocations, and with each static and constant in a segment of its own.
    pub fn build(&self, source: &str, edition: Edition, cfg: Option<&str>, goal: Goal) -> Result<Vec<u8>> {
        let (libraries, folder) = (unicode(&self.libraries)?, unicode(self.folder.path())?);
        let facade = format!("std={libraries}/libfacade.rlib");
        let mut flags = vec!["--crate-type=cdylib", "--target", TARGET, "-L", libraries, "--extern", &facade];
        flags.extend(["-Cpanic=abort", "-Ccodegen-units=1", "-Cstrip=debuginfo", "-Cdebug-assertions=no"]);
        // The entry needs an attribute that the solution may forbid.
        flags.push("--cap-lints=allow");
        // When it emits bitcode, rustc names constants apart from vtables.
        flags.extend(["--emit=link,llvm-bc", "--out-dir", folder]);
        flags.extend(["-Clink-arg=--emit-relocs", "-Clink-arg=--no-merge-data-segments"]);
        flags.extend(TRUE_NAMES);
        flags.extend(cfg.into_iter().flat_map(|name| ["--cfg", name]));
        flags.extend(match goal {
            Goal::Speed => ["-Copt-level=3", "-Clto"],
            Goal::Balance => ["-Copt-level=s", "-Clto"],
            Goal::Size => ["-Copt-level=z", "-Clto"],
            Goal::Nothing => ["-Copt-level=0", "-Clto=no"],
        });
        let findings = self.rustc.run(&(source.to_owned() + &entry(edition)), edition, &flags)?;
        let errors = findings.into_iter().filter(is_error).collect_vec();
        if let Some(refusal) = errors.iter().find_map(refusal) {
            bail!("it uses {refusal}");
        }
        ensure!(errors.is_empty(), "it does not build for {TARGET}\n\n{}", rendered(&errors));
        Ok(fs::read(self.folder.path().join("main.wasm"))?)
    }
}

fn unicode(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("the path {} is not Unicode", path.display()))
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

fn rendered(errors: &[Diagnostic]) -> String {
    errors.iter().take(3).map(|error| error.rendered.as_ref().unwrap_or(&error.message)).join("").trim_end().into()
}
