//! What a solution's own code may do differently as C, though it builds.

use anyhow::{bail, Result};
use rustc_lexer::TokenKind;

/// Methods of `Path` that ask the file system. On wasm32 they build, and always say no.
const FILE_QUESTIONS: [&str; 6] = ["exists", "try_exists", "is_file", "is_dir", "metadata", "read_dir"];

/// Refuses what would go wrong in silence, and returns a warning of what might. That follows the program's name.
pub fn check(solution: &str) -> Result<Option<String>> {
    let words = words(solution);
    if words.contains(&"Path") || words.contains(&"PathBuf") {
        if let Some(question) = FILE_QUESTIONS.iter().find(|question| words.contains(question)) {
            bail!("it uses `Path::{question}`, which a C bundle lacks. Try `File::open`, and see whether it fails");
        }
    }
    let narrow = ["usize", "isize"].into_iter().find(|name| words.contains(name));
    Ok(narrow.map(|name| {
        format!(
            "uses `{name}`, which has 32 bits in a C bundle and wraps in silence. Keep large values in 64-bit types"
        )
    }))
}

/// The identifiers, and the suffixes of literals.
fn words(mut rest: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for token in rustc_lexer::tokenize(rest) {
        let (text, after) = rest.split_at(token.len);
        rest = after;
        match token.kind {
            TokenKind::Ident => words.push(text),
            TokenKind::Literal { suffix_start, .. } => words.push(&text[suffix_start..]),
            _ => {}
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn warns_of_usize_in_code_alone() {
        let warns = |solution| check(solution).unwrap().is_some();
        assert!(warns("let n: usize = 1;") && warns("let n = 1_usize;") && warns("n as isize"));
        assert!(!warns("let my_usize = \"usize\"; // usize"));
    }

    #[test]
    fn refuses_to_ask_whether_a_file_exists() {
        assert!(check("Path::new(name).exists()").unwrap_err().to_string().contains("`Path::exists`"));
        assert!(check("route.exists()").is_ok());
    }
}
