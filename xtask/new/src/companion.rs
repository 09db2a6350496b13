//! What the Competitive Companion browser extension sends. A web page wrote it, so none of it is trusted.

use super::problem::{Problem, Sample};
use anyhow::{ensure, Context, Result};
use board_run::files::{FileName, NamedFiles};
use board_run::manifest::Amount;
use board_run::text::visible;
use itertools::Itertools;
use serde::Deserialize;
use std::num::NonZeroU32;
use url::Url;

/// The extension sends to all of these. CPH listens on the last.
pub const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];

/// In characters. The rest of a title is cut off.
const LONGEST_TITLE: usize = 200;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a problem as Competitive Companion sends it")]
pub struct Page {
    name: String,
    url: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
    interactive: Option<bool>,
    pub batch: Option<Batch>,
}

/// A contest arrives as `size` pages with one `id`.
#[derive(Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: NonZeroU32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

impl Page {
    /// The title as one line of printable text.
    pub fn title(&self) -> String {
        let line: String = self.name.split_whitespace().join(" ").chars().take(LONGEST_TITLE).collect();
        visible(line)
    }

    pub fn into_problem(self) -> Result<Problem> {
        ensure!(self.interactive != Some(true), "it is interactive, and the commands cannot run an interactor");
        Ok(Problem {
            title: Some(self.title()).filter(|title| !title.is_empty()),
            link: self.url.as_deref().and_then(web_link),
            seconds: limit(self.time_limit.map(|milliseconds| milliseconds / 1000.0)),
            megabytes: limit(self.memory_limit),
            files: NamedFiles { input: file_name(self.input)?, output: file_name(self.output)? },
            samples: self.tests,
        })
    }
}

/// `amount`, if a manifest may declare it. A page without a limit may give 0.
fn limit(amount: Option<f64>) -> Option<f64> {
    let Amount(amount) = amount?.try_into().ok()?;
    Some(amount)
}

/// `text` if it leads to a web page. Parsing encodes whatever could end a link.
fn web_link(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|link| matches!(link.scheme(), "http" | "https"))
}

/// `None` for a standard stream.
fn file_name(stream: Option<Stream>) -> Result<Option<FileName>> {
    let Some(file) = stream.filter(|stream| stream.r#type == "file") else { return Ok(None) };
    let name = file.file_name.unwrap_or_default();
    let printable = visible(&name);
    ensure!(printable == name, "the name of its file \"{printable}\" is not printable");
    Ok(Some(name.parse().with_context(|| format!("it names the file \"{name}\""))?))
}
