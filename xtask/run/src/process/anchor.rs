//! Makes the paths in a shell command absolute, so that `python3 horse.py` works from a scratch folder.

use crate::platform;
use std::ops::Range;
use std::path::{Path, MAIN_SEPARATOR};

/// `line`, with `base` put before each word that names something in it, unless the word is an argument in `except`.
pub fn paths(line: &str, base: &Path, except: &[&str]) -> String {
    let prefix = platform::shell_word(&format!("{}{MAIN_SEPARATOR}", base.display()));
    let mut anchored = line.to_owned();
    for place in words(line).into_iter().rev() {
        let word = platform::unquote(&line[place.clone()]).unwrap_or_default();
        let before = line[..place.start].trim_end();
        let is_command = before.is_empty() || before.ends_with([';', '|', '&', '(']);
        let is_written_to = before.ends_with('>');
        let is_excepted = !is_command && except.contains(&word.trim_start_matches("./"));
        let is_a_module = before.ends_with(" -m");
        if !is_written_to && !is_excepted && !is_a_module && names_a_path(&word, is_command, base) {
            anchored.insert_str(place.start, &prefix);
        }
    }
    anchored
}

fn names_a_path(word: &str, is_command: bool, base: &Path) -> bool {
    if word.is_empty() || Path::new(word).is_absolute() {
        return false;
    }
    if !is_command {
        return base.join(word).exists();
    }
    // `sh` does not look for a command in the current folder, but `cmd` does, and it adds an extension.
    let is_looked_for = cfg!(windows) || word.contains('/');
    is_looked_for && (base.join(word).is_file() || which::which(base.join(word)).is_ok())
}

/// Where the words are, with their quotes.
fn words(line: &str) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut start = 0;
    for (index, _) in line.match_indices([' ', '\t', '\n', ';', '|', '&', '<', '>', '(', ')']) {
        let is_quoted = platform::unquote(&line[start..index]).is_none();
        if !is_quoted {
            words.push(start..index);
            start = index + 1;
        }
    }
    words.push(start..line.len());
    words
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn only_words_that_name_a_file_are_anchored() {
        let base = tempfile::tempdir().unwrap();
        for file in ["a.out", "my 马.py", "cat", "horse.in"] {
            std::fs::write(base.path().join(file), "").unwrap();
        }
        let prefix = super::platform::shell_word(&format!("{}/", base.path().display()));
        let table = [
            ("./a.out", "@./a.out"),
            ("python3 -m cat", "python3 -m cat"),
            ("python3 'my 马.py' 3", "python3 @'my 马.py' 3"),
            (r"python3 my\ 马.py|cat", r"python3 @my\ 马.py|cat"),
            ("cat horse.in cat >a.out", "cat horse.in @cat >a.out"),
            ("java -cp . Main <./horse.in", "java -cp @. Main <./horse.in"),
            ("/bin/sh -c 'echo a.out' b.out", "/bin/sh -c 'echo a.out' b.out"),
        ];
        for (line, anchored) in table {
            assert_eq!(super::paths(line, base.path(), &["horse.in"]), anchored.replace('@', &prefix));
        }
    }
}
