//! The file of `--blocked`: nothing but rows of `.` and `#`.

use super::source::Source;
use anyhow::{bail, Context, Result};
use board_core::{Board, Size};
use board_run::text::visible;

/// The file looks like the picture: its first line is the top row.
pub fn read(source: &Source) -> Result<Board> {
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
    let Some(top_row) = rows.first() else { bail!("{} has no rows of . and #", source.name) };
    let size = Size::new(top_row.len().try_into()?, rows.len().try_into()?);
    rows.reverse();
    Board::try_from_fn(size, |at| Ok(rows[at.y as usize][at.x as usize]))
}

fn open_squares(line: &str) -> Result<Vec<bool>> {
    let is_open = |symbol: char| match symbol {
        '.' => Ok(true),
        '#' => Ok(false),
        _ => bail!("expected . or #, found \"{}\". --map reads a judge's input", visible(symbol.to_string())),
    };
    line.chars().filter(|symbol| !symbol.is_whitespace()).map(is_open).collect()
}
