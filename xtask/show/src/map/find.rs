//! Which lines of a judge's input are a map.
//!
//! A map is a whole block of like lines. A size in the header confirms a block, and never cuts one: if it fits only
//! a part, both readings are named. Rows of numbers look like queries too, so they need a size or must stand alone.

use super::line::{values, Content, Line, Shape};
use anyhow::{bail, ensure, Result};
use board_run::output::{count, listed};
use itertools::Itertools;
use std::mem::discriminant;

/// Rows of fewer numbers than this are more likely to be squares or a header than a map.
const NARROWEST_NUMBERS: usize = 3;

/// A map's size is looked for in this many lines above it.
const LONGEST_HEADER: usize = 8;

const MOST_LISTED: usize = 10;

/// At least one line.
type Rows<'a, 'text> = &'a [Line<'text>];

pub fn the_map<'a, 'text>(lines: &'a [Line<'text>]) -> Result<Rows<'a, 'text>> {
    ensure!(!lines.is_empty(), "found no map, as it is empty");
    let mut maps = Vec::new();
    let mut lone_rows = Vec::new();
    let mut has_sized_map = false;
    let mut header = Vec::new();
    for block in lines.chunk_by(are_alike) {
        let has_symbols = block.iter().any(|line| line.content == Content::Symbols);
        let mut sized = sized_tops(&header, block);
        // The first size may be as wide as a row. After a map, such a line is a query.
        if maps.is_empty() {
            sized.extend(sized_tops(&[&block[0]], &block[1..]));
        }
        if !has_symbols {
            let is_large = |rows: Rows| rows.len() > 1 && rows[0].shape.width() >= NARROWEST_NUMBERS;
            sized.retain(|rows| is_large(rows) || rows.len() + 1 == lines.len());
        }
        let stands_alone = block.len() == lines.len() && block.len() > 1 && block[0].content == Content::Numbers;
        if let Some(&map) = sized.iter().find(|rows| reaches_the_end(rows, block)) {
            maps.push(map);
            has_sized_map = true;
            header.clear();
        } else if has_symbols && block.len() == 1 {
            lone_rows.push(block);
        } else if has_symbols || stands_alone || !sized.is_empty() {
            maps.extend(readings(block, sized));
            header.clear();
        } else {
            header.extend(block);
        }
    }
    // Beside a map whose size is given, a row by itself is a title or a string of commands.
    if !has_sized_map {
        maps.extend(lone_rows);
    }
    let blocks = || lines.chunk_by(are_alike).collect();
    ensure!(!maps.is_empty(), "found no map. If these lines hold one, choose it:\n{}", list(blocks()));
    let [map] = maps[..] else { bail!("cannot tell which lines are the map. Choose them:\n{}", list(maps)) };
    if let (false, [next, ..]) = (has_sized_map, below(map, lines)) {
        let is_like_a_row =
            next.content == Content::Numbers && discriminant(&next.shape) == discriminant(&map[0].shape);
        ensure!(!is_like_a_row, "line {} is an uneven row, or else give --lines {}", next.number, span(map));
    }
    Ok(map)
}

/// Rows of symbols belong together whatever their shapes, so that an uneven one is seen.
fn are_alike(above: &Line, below: &Line) -> bool {
    match (above.content, below.content) {
        (Content::Symbols, Content::Symbols) | (Content::Words, Content::Words) => true,
        (Content::Words, _) | (_, Content::Words) => false,
        _ => above.shape == below.shape,
    }
}

/// Each top part of `rows` whose size is in `header`: rows and columns in either order, or a side that starts a line.
fn sized_tops<'a, 'text>(header: &[&Line], rows: &'a [Line<'text>]) -> Vec<Rows<'a, 'text>> {
    let Some(even) = rows.chunk_by(|above, below| above.shape == below.shape).next() else { return Vec::new() };
    let width = even[0].shape.width();
    let header = header.iter().rev().take(LONGEST_HEADER).rev().filter(|line| !line.text.starts_with('0'));
    let numbers = header.map(|line| values(line.text).iter().map_while(|value| value.parse().ok()).collect_vec());
    let numbers: Vec<Vec<usize>> = numbers.collect();
    let mut heights = Vec::new();
    for (&first, &second) in numbers.iter().flatten().tuple_windows() {
        heights.extend((second == width).then_some(first));
        heights.extend((first == width).then_some(second));
    }
    if numbers.iter().any(|line| line.first() == Some(&width)) {
        heights.push(width);
    }
    let possible = heights.into_iter().filter(|&height| width > 0 && (1..=even.len()).contains(&height));
    possible.unique().map(|height| &even[..height]).collect()
}

fn below<'a, 'text>(rows: Rows, block: &'a [Line<'text>]) -> &'a [Line<'text>] {
    &block[block.partition_point(|line| line.number <= rows[rows.len() - 1].number)..]
}

/// A last line of another length, such as a string of commands, is no row.
fn reaches_the_end(rows: Rows, block: Rows) -> bool {
    match below(rows, block) {
        [] => true,
        [last] => rows.len() > 1 && last.shape != rows[0].shape,
        _ => false,
    }
}

/// What a block that no size confirms may be. `sized` are its top parts that a size fits.
fn readings<'a, 'text>(block: Rows<'a, 'text>, mut sized: Vec<Rows<'a, 'text>>) -> Vec<Rows<'a, 'text>> {
    let paragraphs = block.chunk_by(|above, below| above.number + 1 == below.number).collect_vec();
    // Pasting may put a blank line after every row.
    let is_double_spaced = paragraphs.len() == block.len() && block.iter().map(|line| line.shape).all_equal();
    if paragraphs.len() > 1 && !is_double_spaced {
        return paragraphs;
    }
    sized.retain(|rows| below(rows, block).first().is_some_and(|next| next.shape == rows[0].shape));
    sized.push(block);
    sized
}

/// Such as `2-6`.
pub fn span(rows: Rows) -> String {
    format!("{}-{}", rows[0].number, rows[rows.len() - 1].number)
}

fn list(mut choices: Vec<Rows>) -> String {
    choices.sort_by_key(|rows| (rows[0].number, rows.len()));
    let describe = |rows: &Rows| {
        let shape = rows.iter().map(|row| row.shape).all_equal_value().unwrap_or(Shape::Other);
        format!("--lines {}  ({} of {shape})", span(rows), count(rows.len(), "row"))
    };
    format!("  {}", listed(choices.iter().map(describe), "\n  ", MOST_LISTED))
}
