#[cfg(unix)]
mod foreign;
#[cfg(unix)]
mod own;
mod sources;

use std::path::Path;
use test_support::Outcome;

fn saved_input(folder: &Path, outcome: &Outcome) -> String {
    let saved = outcome.stdout.split_once("Saved as ").unwrap().1.split_once(", with").unwrap().0;
    std::fs::read_to_string(folder.join(saved)).unwrap()
}

/// Runs the command that `stress` ended with.
#[cfg(unix)]
fn reproduce(sandbox: &test_support::Sandbox, outcome: &Outcome) -> Outcome {
    let words = shlex::split(outcome.stdout.lines().last().unwrap()).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    sandbox.run(words.strip_prefix(&["cargo", "xtask"]).unwrap())
}
