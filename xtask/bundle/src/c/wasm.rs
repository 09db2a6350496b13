//! Builds a Rust bundle for wasm32, against the facade in place of `std`.

use crate::rust::rustc::{code, is_error, Rustc};
use anyhow::{bail, Context, Result};
use board_run::scratch;
use board_to_c::ENTRY;
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::semver::Version;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const TARGET: &str = "wasm32-unknown-unknown";

const FACADE_ROOT: &str = include_str!("facade/lib.rs");
const FACADE_MODULES: [(&str, &str); 6] = [
    ("fs", include_str!("facade/fs.rs")),
    ("host", include_str!("facade/host.rs")),
    ("io", include_str!("facade/io.rs")),
    ("process", include_str!("facade/process.rs")),
    ("thread", include_str!("facade/thread.rs")),
    ("time", include_str!("facade/time.rs")),
];

/// Pruning goes by functions' names. With these, a name has its generic arguments, and a function that LLVM merges
/// with another stays as a call to that one.
const TRUE_NAMES: [&str; 3] = [
    "-Csymbol-mangling-version=v0",
    "-Cllvm-args=-mergefunc-preserve-debug-info",
    "-Cllvm-args=-mergefunc-use-aliases=false",
];

/// rustc's error for a crate that it cannot find.
const MISSING_CRATE: &str = "E0463";

/// Its errors for a name that is missing or private.
const MISSING_NAME: [&str; 8] = ["E0405", "E0412", "E0423", "E0425", "E0432", "E0433", "E0599", "E0603"];

/// What to say of a name that the facade leaves out.
const REFUSALS: [(&str, &str); 6] = [
    ("thread", "more of threads than `spawn` and `join`, and C89 has none"),
    ("net", "the network, which C89 lacks"),
    ("Command", "other processes, which C89 lacks"),
    ("SystemTime", "`SystemTime`, which a C bundle lacks. `Instant` works"),
    ("catch_unwind", "`catch_unwind`, but a panic ends a C bundle at once"),
    ("set_hook", "`set_hook`, but a panic ends a C bundle at once"),
];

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
    folder: TempDir,
}

impl WasmRustc {
    /// Builds the facade with the compiler at `path`, or else with Cargo's.
    pub fn new(path: Option<&Path>) -> Result<Self> {
        let this = Self { rustc: Rustc::new(path)?, folder: scratch::folder()? };
        let mut facade = FACADE_ROOT.to_owned();
        for (name, text) in FACADE_MODULES {
            facade = facade.replace(&format!("mod {name};"), &format!("mod {name} {{\n{text}}}"));
        }
        let flags = ["--crate-type=rlib", "--crate-name=facade", "-Copt-level=s", "-o", &this.file("libfacade.rlib")?];
        let errors = this.errors(&facade, Edition::E2021, &flags)?;
        if errors.iter().any(|error| code(error) == MISSING_CRATE) {
            bail!(
                "C is made by way of WebAssembly, and rustc {} lacks that target. Add it with\n\n    \
                 rustup target add {TARGET}\n\nor name a compiler that has it with --rustc",
                this.version()
            );
        }
        if !errors.is_empty() {
            bail!("rustc {} cannot build the C bundle's facade\n\n{}", this.version(), rendered(&errors));
        }
        Ok(this)
    }

    pub fn version(&self) -> &Version {
        &self.rustc.version
    }

    /// The linked module, with its relocations, and with each static and constant in a segment of its own.
    pub fn build(&self, source: &str, edition: Edition, cfg: Option<&str>, goal: Goal) -> Result<Vec<u8>> {
        let facade = format!("std={}", self.file("libfacade.rlib")?);
        let mut flags = vec!["--crate-type=cdylib", "--extern", &facade, "-Cstrip=debuginfo", "-Cdebug-assertions=no"];
        // When it emits bitcode, rustc names constants apart from vtables.
        let folder = self.file("")?;
        flags.extend(["--emit=link,llvm-bc", "--out-dir", &folder]);
        flags.extend(["-Clink-arg=--emit-relocs", "-Clink-arg=--no-merge-data-segments"]);
        flags.extend(TRUE_NAMES);
        flags.extend(cfg.into_iter().flat_map(|name| ["--cfg", name]));
        flags.extend(match goal {
            Goal::Speed => ["-Copt-level=3", "-Clto"],
            Goal::Balance => ["-Copt-level=s", "-Clto"],
            Goal::Size => ["-Copt-level=z", "-Clto"],
            Goal::Nothing => ["-Copt-level=0", "-Clto=no"],
        });
        let errors = self.errors(&(source.to_owned() + &entry(edition)), edition, &flags)?;
        if let Some(refusal) = errors.iter().find_map(refusal) {
            bail!("it uses {refusal}");
        }
        if !errors.is_empty() {
            bail!("it does not build for {TARGET}, where `usize` has 32 bits\n\n{}", rendered(&errors));
        }
        Ok(fs::read(self.file("main.wasm")?)?)
    }

    fn errors(&self, source: &str, edition: Edition, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        // Lints that deny stay on, as one of them finds a literal that a 32-bit `usize` cannot hold.
        let common = ["--target", TARGET, "-Cpanic=abort", "-Ccodegen-units=1", "--force-warn=unsafe_code"];
        let findings = self.rustc.run(source, edition, &[&common, flags].concat())?;
        Ok(findings.into_iter().filter(is_error).collect())
    }

    fn file(&self, name: &str) -> Result<String> {
        let path = self.folder.path().join(name);
        Ok(path.to_str().context("the temporary folder's path is not Unicode")?.into())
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

fn rendered(errors: &[Diagnostic]) -> String {
    errors.iter().take(3).map(|error| error.rendered.as_ref().unwrap_or(&error.message)).join("").trim_end().into()
}
