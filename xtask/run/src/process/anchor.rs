//! Makes the paths in a shell command absolute, so that `python3 horse.py` works from a scratch folder.

use crate::process::platform;
use std::ops::Range;
use std::path::{Path, MAIN_SEPARATOR};

/// `line`, with `base` put before each word that names something in it, unless the word is in `except`.
pub fn paths(line: &str, base: &Path, except: &[&str]) -> String {
    let prefix = platform::shell_word(&format!("{}{MAIN_SEPARATOR}", base.display()));
    let mut anchored = line.to_owned();
    for place in words(line).into_iter().rev() {
        let word = platform::unquote(&line[place.clone()]);
        let before = line[..place.start].trim_end();
        let is_command = before.is_empty() || before.ends_with([';', '|', '&', '(']);
        let is_written_to = before.ends_with('>');
        let is_excepted = except.contains(&word.trim_start_matches("./"));
        if !is_written_to && !is_excepted && names_a_path(&word, is_command, base) {
            anchored.insert_str(place.start, &prefix);
        }
    }
    anchored
}

fn names_a_path(word: &str, is_command: bool, base: &Path) -> bool {
    if Path::new(word).is_absolute() {
        return false;
    }
    if word == "." && !is_command || word.contains(['/', MAIN_SEPARATOR]) {
        return base.join(word).exists();
    }
    // `sh` does not look for a command in the current folder, but `cmd` does.
    (cfg!(windows) || !is_command) && base.join(word).is_file()
}

/// Where the words are, with their quotes.
fn words(line: &str) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut open_quote = None;
    let mut symbols = line.char_indices();
    while let Some((index, symbol)) = symbols.next() {
        match (open_quote, symbol) {
            (None | Some('"'), '\\') if cfg!(unix) => {
                symbols.next();
            }
            (Some(quote), _) if symbol == quote => open_quote = None,
            (None, '\'' | '"') => open_quote = Some(symbol),
            (None, ' ' | '\t' | '\n' | ';' | '|' | '&' | '<' | '>' | '(' | ')') => {
                words.push(start..index);
                start = index + 1;
            }
            _ => {}
        }
    }
    words.push(start..line.len());
    words.retain(|word| !word.is_empty());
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
