//! What is known of a problem before anyone solves it.

use crate::run::files::NamedFiles;
use crate::run::limits::{DEFAULT_MEGABYTES, DEFAULT_SECONDS};

pub struct Problem {
    /// One line of printable text.
    pub title: Option<String>,
    /// Percent-encoded.
    pub link: Option<String>,
    pub seconds: f64,
    pub megabytes: f64,
    pub files: NamedFiles,
    pub samples: Vec<Sample>,
}

#[derive(serde::Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Default for Problem {
    fn default() -> Self {
        Self {
            title: None,
            link: None,
            seconds: DEFAULT_SECONDS,
            megabytes: DEFAULT_MEGABYTES,
            files: NamedFiles::default(),
            samples: Vec::new(),
        }
    }
}
