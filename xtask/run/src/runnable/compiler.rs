//! C, C++, Pascal and Rust, each built as a judge builds it.

use crate::cargo::STACK_FLAG;
use crate::paths::name_of;
use crate::process::Launch;
use crate::runnable::language::Language;
use crate::runnable::source::SourceCode;
use anyhow::{ensure, Context, Error, Result};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// In the order that they are tried. `2a` is 20, and `2b` and `2x` are 23, as older compilers spell them too.
const C_STANDARDS: &[&str] = &["-std=gnu11", "-std=gnu2x", "-std=gnu89"];
const CPP_STANDARDS: &[&str] =
    &["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++11", "-std=gnu++98"];
const RUST_EDITIONS: &[&str] = &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"];

/// On Windows the linker fixes the size of the stack. This is the default memory limit.
const WINDOWS_STACK: Option<&str> = if cfg!(windows) { Some("-Wl,--stack,268435456") } else { None };

#[derive(clap::Args, Default)]
pub struct CompilerFlags {
    /// Compile C and C++ with exactly these flags: "-O2 -std=c++14". Start with a compiler's name to choose it, and its
    /// language: "rustc -O". Repeat it for another language [default: -O2, and any usual standard]
    #[arg(long = "compiler-flags", value_name = "FLAGS", allow_hyphen_values = true)]
    choices: Vec<Choice>,
}

/// One `--compiler-flags`.
#[derive(Clone)]
struct Choice {
    languages: Vec<Language>,
    compiler: Option<String>,
    flags: Vec<String>,
}

impl FromStr for Choice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let mut flags = shlex::split(typed).context("a quote is not closed")?;
        let Some(compiler) = flags.first().filter(|word| !word.starts_with('-')).cloned() else {
            return Ok(Self { languages: vec![Language::C, Language::Cpp], compiler: None, flags });
        };
        flags.remove(0);
        let name = name_of(compiler.as_ref());
        // `clang++` holds `clang`, so C++ comes first.
        let compiled = [Language::Cpp, Language::Rust, Language::Pascal, Language::Java, Language::C];
        let language = compiled.into_iter().find(|language| language.tools().iter().any(|tool| name.contains(tool)));
        ensure!(language.is_some(), "expected a flag, or a compiler such as g++, gcc, rustc, fpc or javac");
        Ok(Self { languages: Vec::from_iter(language), compiler: Some(compiler), flags })
    }
}

impl CompilerFlags {
    /// The ways to call the compiler: the user's one, or else `usual` with each of `standards`.
    pub(super) fn attempts(&self, source: &SourceCode, usual: &[&str], standards: &[&str]) -> Result<Vec<Launch>> {
        let choice = self.choices.iter().rfind(|choice| choice.languages.contains(&source.language));
        let compiler = match choice.and_then(|choice| choice.compiler.as_deref()) {
            Some(name) => source.tool(&[name])?,
            None => source.tool(source.language.tools())?,
        };
        Ok(match choice {
            Some(choice) => vec![compiler.with_arguments(&choice.flags)],
            None => standards.iter().map(|standard| compiler.with_arguments(&[&[*standard], usual].concat())).collect(),
        })
    }

    pub(super) fn gcc(&self, source: &SourceCode, helpers: &[PathBuf], folder: &Path) -> Result<Launch> {
        let is_c = source.language == Language::C;
        let (file, standards) = if is_c { ("main.c", C_STANDARDS) } else { ("main.cpp", CPP_STANDARDS) };
        // Many compilers cannot open a file that has a Chinese name.
        fs::write(folder.join(file), source.text()?)?;
        // A Polygon package keeps its checker's testlib.h in `files`.
        let (beside, polygon) = (source.path.with_file_name(""), source.path.with_file_name("files"));
        let mut arguments = vec!["-iquote".into(), beside, "-iquote".into(), polygon, file.into()];
        arguments.extend_from_slice(helpers);
        arguments.extend(["-o", "main", "-lm"].into_iter().chain(WINDOWS_STACK).map(PathBuf::from));
        source.compile(file, &self.attempts(source, &["-O2", "-DONLINE_JUDGE"], standards)?, &arguments, folder)?;
        Ok(Launch::executable(executable_in(folder)))
    }

    pub(super) fn fpc(&self, source: &SourceCode, folder: &Path) -> Result<Launch> {
        fs::write(folder.join("main.pas"), source.text()?)?;
        let attempts = self.attempts(source, &["-O2", "-dONLINE_JUDGE"], &["-Mfpc"])?;
        source.compile("main.pas", &attempts, &["-l-", "-v0", "main.pas"], folder)?;
        Ok(Launch::executable(executable_in(folder)))
    }

    /// The user's folder, `here`, may choose the version of Rust.
    pub(super) fn rustc(&self, source: &SourceCode, here: &Path, folder: &Path) -> Result<Launch> {
        let file = source.in_utf8(folder)?;
        let mut arguments = vec![file.clone(), "--crate-name=main".into(), "-o".into(), executable_in(folder)];
        arguments.extend(STACK_FLAG.map(PathBuf::from));
        let attempts = self.attempts(source, &["-O", "--cfg=ONLINE_JUDGE"], RUST_EDITIONS)?;
        source.compile(&name_of(&file), &attempts, &arguments, here)?;
        Ok(Launch::executable(executable_in(folder)))
    }
}

fn executable_in(folder: &Path) -> PathBuf {
    folder.join("main").with_extension(EXE_EXTENSION)
}
