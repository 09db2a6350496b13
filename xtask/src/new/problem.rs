//! What is known of a problem before anyone solves it.

/// Every field but a sample's is one line of printable text.
pub struct Problem {
    pub title: Option<String>,
    pub link: Option<String>,
    pub seconds: f64,
    pub megabytes: u32,
    /// A bare file name, in place of standard input.
    pub input_file: Option<String>,
    /// A bare file name, in place of standard output.
    pub output_file: Option<String>,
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
            seconds: 1.0,
            megabytes: 256,
            input_file: None,
            output_file: None,
            samples: Vec::new(),
        }
    }
}
