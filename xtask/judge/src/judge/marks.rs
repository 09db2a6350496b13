//! A contest's marks: a row for each pupil, best first.

use crate::judge::class::Row;
use crate::judge::pupils::{printable, Pupil};
use crate::judge::table::padded;
use anyhow::{ensure, Result};
use board_run::console;
use board_run::output::save;
use board_run::paths::has_extension;
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Excel rounds a longer number, such as a pupil's ID.
const MOST_DIGITS: usize = 11;
const NAME_COLUMN: usize = 1;

/// The header and then the rows. A cell is empty if a verdict that it rests on is missing.
pub struct Marks(Vec<Vec<String>>);

impl Marks {
    /// `results` has each problem's rows.
    pub fn new(pupils: &[Pupil], problems: &[&str], results: &[Vec<Row>]) -> Self {
        let scores_of = |pupil: usize| results.iter().map(move |rows| rows[pupil].score());
        let totals = (0..pupils.len()).map(|pupil| hundredths(scores_of(pupil).sum())).collect_vec();
        let header = [&["rank", "name"], problems, &["total"]].concat();
        let mut lines = vec![header.into_iter().map(String::from).collect_vec()];
        for pupil in (0..pupils.len()).sorted_by_key(|&pupil| Reverse(totals[pupil])) {
            let rank = 1 + totals.iter().filter(|&&other| other > totals[pupil]).count();
            let mut line =
                vec![totals[pupil].map(|_| rank.to_string()).unwrap_or_default(), pupils[pupil].name.clone()];
            for score in scores_of(pupil).map(hundredths).chain([totals[pupil]]) {
                line.push(score.map(|score| (score as f64 / 100.0).to_string()).unwrap_or_default());
            }
            lines.push(line);
        }
        Self(lines)
    }

    pub fn print(&self) -> Result<()> {
        let shown = |cell: &String| if cell.is_empty() { "--".into() } else { printable(cell) };
        let width_of = |column: usize| self.0.iter().map(|line| shown(&line[column]).width()).max().unwrap_or(0);
        let widths = (0..self.0[0].len()).map(width_of).collect_vec();
        for line in &self.0 {
            let mut cells = line.iter().map(shown).enumerate().map(|(column, cell)| match column {
                NAME_COLUMN => padded(&cell, widths[column]),
                _ => padded("", widths[column] - cell.width()) + &cell,
            });
            console::say(cells.join("  "))?;
        }
        Ok(())
    }

    pub fn save_as_csv(&self, file: &Path) -> Result<()> {
        let mut csv =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for line in &self.0 {
            csv.write_record(line.iter().map(|cell| kept_as_text(cell)))?;
        }
        save(file, &csv.into_inner()?)
    }
}

/// `--csv class.zip` is a slip of the hand, and must not destroy the class.
pub fn check_destination(file: &Path) -> Result<()> {
    let holds_marks = || {
        fs::read(file)
            .is_ok_and(|held| held.is_empty() || held.starts_with(format!("{BYTE_ORDER_MARK}rank,").as_bytes()))
    };
    let is_free = !file.is_file() || has_extension(file, "csv") || holds_marks();
    ensure!(is_free, "--csv would overwrite {}, which holds no marks. Give another file", file.display());
    Ok(())
}

/// Rounded, so that totals that are printed alike share a rank.
fn hundredths(score: Option<f64>) -> Option<u64> {
    score.map(|score| (100.0 * score).round() as u64)
}

/// With an apostrophe before it, if a spreadsheet would run it as a formula or drop digits of it.
fn kept_as_text(cell: &str) -> String {
    let is_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let would_lose_digits = cell.len() > MOST_DIGITS || (cell.len() > 1 && cell.starts_with('0'));
    if is_a_formula || (would_lose_digits && cell.bytes().all(|byte| byte.is_ascii_digit())) {
        return format!("'{cell}");
    }
    cell.into()
}
