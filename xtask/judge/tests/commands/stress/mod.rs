#[cfg(unix)]
mod foreign;
#[cfg(unix)]
mod own;
mod sources;

use board_sandbox::Said;
use std::path::Path;

fn saved_input(folder: &Path, said: &Said) -> String {
    let saved = said.stdout.split_once("Saved as ").unwrap().1.split_once(", with").unwrap().0;
    std::fs::read_to_string(folder.join(saved)).unwrap()
}

/// Runs the command that `stress` ended with.
#[cfg(unix)]
fn reproduce(sandbox: &board_sandbox::Sandbox, said: &Said) -> Said {
    let words = shlex::split(said.stdout.lines().last().unwrap()).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    sandbox.run(words.strip_prefix(&["cargo", "xtask"]).unwrap())
}
