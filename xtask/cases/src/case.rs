//! An input, and its answer if it has one.

use crate::layout::Layout;
use std::path::PathBuf;

pub struct Case {
    /// Safe to print.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub kind: Kind,
    pub(crate) layout: Layout,
}

impl Case {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input].into_iter().chain(&self.answer)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ordinary,
    /// Beyond the statement, so other programs are not judged on it.
    Odd,
    /// To be refused.
    Bad,
}
