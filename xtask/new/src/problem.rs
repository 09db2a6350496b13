//! What is known of a problem before anyone solves it.

use board_run::files::NamedFiles;
use board_run::limits::{DEFAULT_MEGABYTES, DEFAULT_SECONDS};
use url::Url;

#[derive(Default)]
pub struct Problem {
    /// One line of printable text.
    pub title: Option<String>,
    pub link: Option<Url>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub files: NamedFiles,
    pub samples: Vec<Sample>,
}

#[derive(serde::Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Problem {
    pub fn seconds(&self) -> f64 {
        self.seconds.unwrap_or(DEFAULT_SECONDS)
    }

    pub fn megabytes(&self) -> f64 {
        self.megabytes.unwrap_or(DEFAULT_MEGABYTES)
    }
}
