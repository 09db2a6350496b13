//! Why a search over states gives no answer.

use std::{error::Error, fmt};

/// Why a [`Search`](crate::Search) gave no answer. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchError(Box<str>);

impl SearchError {
    #[cold]
    pub(super) fn new(problem: impl ToString) -> Self {
        Self(problem.to_string().into())
    }

    pub(super) fn too_large() -> Self {
        Self::new("the search has too many states to fit in memory")
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for SearchError {}
