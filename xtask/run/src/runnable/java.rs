//! Java, where a file must be named for its public class.

use crate::paths::has_extension;
use crate::process::Launch;
use crate::runnable::language::SourceCode;
use anyhow::{bail, Result};
use itertools::Itertools;
use std::fs;
use std::path::Path;

/// The type of `main`, as a class file spells it.
const MAIN_TYPE: &str = "([Ljava/lang/String;)V";

/// A judge's stack, and a heap that grows only as it must, so that garbage earns no MLE.
const JAVA_FLAGS: [&str; 5] =
    ["-Xss256m", "-Xms16m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];

pub fn prepare(source: &SourceCode, folder: &Path) -> Result<Launch> {
    let (javac, java) = (source.tool(&["javac"])?, source.tool(&["java"])?);
    // Comments in GBK would otherwise be errors.
    let text = String::from_utf8_lossy(&source.text()?).into_owned();
    let class = public_class(&text).unwrap_or("Main");
    let file = format!("{class}.java");
    let javac = javac.with_arguments(&["-encoding", "UTF-8", "-d", ".", &file]);
    source.compile_as(&file, text.as_bytes(), &javac, folder)?;

    let mut classes = classes_with_main(folder, "")?;
    classes.sort_by_key(|name| name.rsplit('.').next() != Some(class));
    let Some(main) = classes.first() else { bail!("{} has no main method", source.name) };
    let java = java.with_arguments(&JAVA_FLAGS).with_arguments(&["-DONLINE_JUDGE=true", "-cp"]);
    Ok(java.with_arguments(&[folder, main.as_ref()]))
}

fn public_class(text: &str) -> Option<&str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_'));
    let mut triples = words.filter(|word| !matches!(*word, "" | "final")).tuple_windows();
    triples.find(|&(first, second, _)| (first, second) == ("public", "class")).map(|(_, _, name)| name)
}

/// Their full names. `package` is that of `folder`, with its final dot.
fn classes_with_main(folder: &Path, package: &str) -> Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            classes.extend(classes_with_main(&path, &format!("{name}."))?);
        } else if has_extension(&path, "class") && String::from_utf8_lossy(&fs::read(&path)?).contains(MAIN_TYPE) {
            classes.push(name);
        }
    }
    classes.sort();
    Ok(classes)
}
