//! Java, where a file must be named for its public class.

use crate::paths::has_extension;
use crate::process::Launch;
use crate::runnable::compiler::CompilerFlags;
use crate::runnable::source::{run_tool, CompileError, SourceCode};
use anyhow::{bail, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The name and the type of `main`, as a class file spells them.
const MAIN: [&str; 2] = ["\0\x04main", "([Ljava/lang/String;)V"];
/// What `javac` says, in English, before the name that it wants.
const MISNAMED: &str = "should be declared in a file named ";

/// A judge's stack, and a heap that grows only as it must, so that garbage earns no MLE.
const MEMORY_FLAGS: [&str; 4] = ["-Xss256m", "-Xms16m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const PROPERTIES: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-DONLINE_JUDGE=true"];

pub fn prepare(source: &SourceCode, helpers: &[PathBuf], flags: &CompilerFlags, folder: &Path) -> Result<Launch> {
    let javac = flags.attempts(source, &[], &["-nowarn"])?.remove(0);
    let javac = javac.with_arguments(&["-J-Duser.language=en", "-encoding", "UTF-8", "-cp", ".", "-d", "."]);
    for helper in helpers {
        write_as_utf8(&fs::read(helper)?, &folder.join(helper.file_name().unwrap_or_default()))?;
    }
    let compile_as = |file: &str| {
        write_as_utf8(&source.text()?, &folder.join(file))?;
        run_tool(&javac.with_arguments(&[file]), folder)
    };
    let mut file = "Main.java".to_owned();
    let mut run = compile_as(&file)?;
    let complaint = String::from_utf8_lossy(&run.stderr).into_owned();
    if let Some(wanted) = complaint.lines().find_map(|line| line.rsplit_once(MISNAMED)) {
        fs::remove_file(folder.join(&file))?;
        file = wanted.1.replace(['/', '\\'], "");
        run = compile_as(&file)?;
    }
    if !run.succeeded() {
        return Err(source.compile_error(&file, &run));
    }
    let main = main_class(source, &file, folder)?;
    let java = source.tool(&["java"])?.with_arguments(&MEMORY_FLAGS).with_arguments(&PROPERTIES);
    Ok(java.with_arguments(&["-cp".as_ref(), folder, main.as_ref()]))
}

/// Comments in GBK would otherwise be errors.
fn write_as_utf8(text: &[u8], file: &Path) -> Result<()> {
    Ok(fs::write(file, &*String::from_utf8_lossy(text))?)
}

/// Of several classes with a `main`, the one that the file is named for.
fn main_class(source: &SourceCode, file: &str, folder: &Path) -> Result<String> {
    let mut classes = classes_with_main(folder, "")?;
    for name in [file, &source.name] {
        let is_named = |class: &String| class.rsplit('.').next() == name.split('.').next();
        if classes.iter().any(is_named) {
            classes.retain(is_named);
        }
    }
    match &classes[..] {
        [] => bail!(CompileError { file: source.name.clone(), message: "    it has no main method".into() }),
        [main] => Ok(main.clone()),
        several => bail!("{} has a main method in {}: make one class public", source.name, several.join(" and ")),
    }
}

/// Their full names. `package` is that of `folder`, with its final dot.
fn classes_with_main(folder: &Path, package: &str) -> Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            classes.extend(classes_with_main(&path, &format!("{name}."))?);
        } else if has_extension(&path, "class") {
            let contents = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            classes.extend(MAIN.iter().all(|part| contents.contains(part)).then_some(name));
        }
    }
    classes.sort();
    Ok(classes)
}
