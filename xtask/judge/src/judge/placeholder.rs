//! The word `PROBLEM` in a flag, which stands for the name of each of a contest's problems.

use crate::judge::pupils::is_named;
use anyhow::{ensure, Result};
use board_cases::referee::RefereeFlags;
use board_run::files::NamedFiles;
use board_run::paths;

const PLACEHOLDER: &str = "PROBLEM";

pub fn fill_in_files(files: &mut NamedFiles, problem: &str, all_problems: &[String]) -> Result<()> {
    for file in files.input.iter_mut().chain(&mut files.output) {
        let is_another_s = all_problems.iter().any(|other| other != problem && is_named(file.as_str().as_ref(), other));
        ensure!(!is_another_s, "{file} would be the file of every problem: write {PLACEHOLDER} in place of the name");
        *file = file.as_str().replace(PLACEHOLDER, problem).parse()?;
    }
    Ok(())
}

/// A problem that has no such file has no checker.
pub fn fill_in_checker(flags: &mut RefereeFlags, problem: &str) {
    let Some(command) = flags.checker.take_if(|command| command.contains(PLACEHOLDER)) else { return };
    let names_a_file =
        |text: &str| text.contains(PLACEHOLDER) && paths::absolute(text.replace(PLACEHOLDER, problem)).exists();
    if names_a_file(&command) || command.split(' ').any(names_a_file) {
        flags.checker = Some(command.replace(PLACEHOLDER, problem));
    } else {
        flags.checker_style = None;
    }
}
