//! The file of `--blocked`: nothing but rows of `.` and `#`.

use super::source::MapFile;
use anyhow::{bail, ensure, Context, Result};
use board_core::{Board, Grid};
use board_run::text::visible;

/// The file looks like the picture: its first line is the top row.
pub fn read(source: &MapFile) -> Result<Board> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (number, line) in (1..).zip(source.text().lines()) {
        let place = || format!("{}, line {number}", source.name);
        let row = open_squares(line).with_context(place)?;
        if row.is_empty() {
            continue;
        }
        let width = rows.first().unwrap_or(&row).len();
        if row.len() != width {
            bail!("{}: expected {width} squares as in the first row, found {}", place(), row.len());
        }
        rows.push(row);
    }
    ensure!(!rows.is_empty(), "{} has no rows of . and #", source.name);
    Ok(Board::from_grid(&Grid::from_rows(rows.into_iter().rev())?, |is_open| is_open))
}

fn open_squares(line: &str) -> Result<Vec<bool>> {
    let is_open = |symbol: char| match symbol {
        '.' => Ok(true),
        '#' => Ok(false),
        _ => bail!("expected . or #, found \"{}\". --map reads a judge's input", visible(symbol.to_string())),
    };
    line.chars().filter(|symbol| !symbol.is_whitespace()).map(is_open).collect()
}
