//! The file that a board is read from.

use anyhow::{bail, ensure, Context, Result};
use board_core::{Board, Grid};
use board_run::limits::MEGABYTE;
use board_run::text::visible;
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Room for the largest board as rows of characters. An input that never ends stops here.
const LARGEST: u64 = 512 * MEGABYTE;

pub struct MapFile {
    pub name: String,
    /// Its lines end in `\n`, and it has no final Ctrl-Z, however an editor saved it.
    pub text: String,
}

impl MapFile {
    /// Reads `path`, or standard input for `-`. Refuses if drawing into `svg_file` would destroy what was read.
    pub fn read(path: &Path, svg_file: Option<&Path>) -> Result<Self> {
        let is_piped = path == Path::new("-");
        let name = if is_piped { "standard input".into() } else { visible(path.display().to_string()) };
        let failure = || format!("cannot read {name}");
        let reader: Box<dyn Read> =
            if is_piped { Box::new(io::stdin()) } else { Box::new(File::open(path).with_context(failure)?) };
        let mut bytes = Vec::new();
        reader.take(LARGEST + 1).read_to_end(&mut bytes).with_context(failure)?;
        ensure!(bytes.len() as u64 <= LARGEST, "{name} is over {} MB", LARGEST / MEGABYTE);
        if let Some(file) = svg_file {
            ensure!(
                !holds(file, &bytes),
                "--svg would overwrite {}, which holds the map. Give another file",
                file.display()
            );
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let text = narrowed(text.trim_end_matches('\u{1A}')).replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name, text })
    }

    /// The board of `--blocked`: nothing but rows of `.` and `#`, with the top row first.
    pub fn blocked(&self) -> Result<Board> {
        let mut rows: Vec<Vec<char>> = Vec::new();
        for (number, line) in (1..).zip(self.text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let place = format!("{}, line {number}", self.name);
            let row = line.chars().filter(|symbol| !symbol.is_whitespace()).collect_vec();
            if let Some(symbol) = row.iter().find(|&&symbol| !".#".contains(symbol)) {
                bail!(
                    "{place}: expected . or #, found \"{}\". --map reads a judge's input",
                    visible(symbol.to_string())
                );
            }
            let width = rows.first().unwrap_or(&row).len();
            ensure!(row.len() == width, "{place}: expected {width} squares as in the first row, found {}", row.len());
            rows.push(row);
        }
        ensure!(!rows.is_empty(), "{} has no rows of . and #", self.name);
        Ok(Board::from_grid(&Grid::from_rows(rows.into_iter().rev())?, |symbol| symbol == '.'))
    }
}

/// `text` with ASCII in place of the full-width forms that a Chinese keyboard types, such as `１` and `＃`.
pub fn narrowed(text: &str) -> String {
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from(b'!' + (symbol as u32 - '！' as u32) as u8),
        _ => symbol,
    };
    text.chars().map(narrow).collect()
}

/// Contents are compared, as the map may have come by a pipe.
fn holds(file: &Path, bytes: &[u8]) -> bool {
    // Saving will create these folders too, and `missing/../map` then means `map`.
    let _ = file.parent().map(fs::create_dir_all);
    let is_as_long = file.metadata().is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64);
    is_as_long && fs::read(file).is_ok_and(|held| held == bytes)
}
