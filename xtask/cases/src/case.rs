//! An input, and its answer if it has one.

use board_run::paths::has_extension;
use std::path::PathBuf;

pub struct Case {
    /// With its folders, as in `secret/1`, and safe to print.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub kind: Kind,
    /// Further inputs and answers of its name, which say the same.
    pub(crate) copies: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Ordinary,
    /// Beyond the statement, so other programs are not judged on it.
    Odd,
    /// To be refused.
    Bad,
}

impl Case {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input].into_iter().chain(&self.answer).chain(&self.copies)
    }

    /// `1.snap` for `1.in`. Other inputs keep their whole name, since `I.1` and `I.2` differ only at the end.
    pub fn snapshot(&self) -> PathBuf {
        if has_extension(&self.input, "in") {
            return self.input.with_extension("snap");
        }
        let mut file = self.input.clone().into_os_string();
        file.push(".snap");
        file.into()
    }
}
