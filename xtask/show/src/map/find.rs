//! Which lines of a judge's input are a map.
//!
//! Rows of symbols are plainly a map. Rows of numbers look like headers, squares and queries too, so they count only
//! if a header gives their size, or if the input holds nothing else.

use super::line::{Line, Shape};
use super::span::Span;
use anyhow::{bail, Result};
use board_run::output::count;
use itertools::Itertools;

/// Rows of fewer numbers than this are more likely to be squares or a header than a part of a map.
const NARROWEST_NUMBERS: usize = 3;

/// A map's size is looked for in this many lines above it.
const LONGEST_HEADER: usize = 8;

const MOST_LISTED: usize = 10;

pub fn the_map(lines: &[Line]) -> Result<Span> {
    if let Some(span) = whole_input(lines) {
        return Ok(span);
    }
    match maps_among_other_lines(lines)[..] {
        [map] => Ok(map),
        [] if lines.is_empty() => bail!("found no map, as it is empty"),
        [] => {
            let runs = runs(lines).map(Span::around).collect_vec();
            bail!("found no map. If these lines hold one, choose it with --lines:\n{}", list(&runs, lines))
        }
        ref maps => bail!("found {} maps. Choose one with --lines:\n{}", maps.len(), list(maps, lines)),
    }
}

/// An input that is one map, perhaps under one line with its size.
fn whole_input(lines: &[Line]) -> Option<Span> {
    let (first, rest) = lines.split_first()?;
    if is_one_block(rest) && heights(&[first], rest[0].shape).contains(&rest.len()) {
        return Some(Span::around(rest));
    }
    let is_only_a_header = rest.is_empty() && first.is_numbers;
    if is_only_a_header || !is_one_block(lines) {
        return None;
    }
    // Its size may be followed by the map and more, all as wide as itself.
    let has_a_header = announced_height(&[first], rest, Content::Numbers).is_some();
    (!has_a_header).then(|| Span::around(lines))
}

/// Whether these are rows of one shape, evenly spaced. Pasting may have put a blank line after each.
fn is_one_block(lines: &[Line]) -> bool {
    let Ok(shape) = lines.iter().map(|line| line.shape).all_equal_value() else { return false };
    shape != Shape::Other && lines.windows(2).map(|pair| pair[1].number - pair[0].number).all_equal()
}

/// The stretches of lines that have one shape.
fn runs<'a, 'text>(lines: &'a [Line<'text>]) -> impl Iterator<Item = &'a [Line<'text>]> {
    lines.chunk_by(|above, below| above.shape == below.shape)
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Numbers,
    SomeSymbols,
}

fn maps_among_other_lines(lines: &[Line]) -> Vec<Span> {
    let mut maps = Vec::new();
    let mut header: Vec<&Line> = Vec::new();
    let mut unannounced_rows = Vec::new();
    for run in runs(lines) {
        let content = if run.iter().all(|line| line.is_numbers) { Content::Numbers } else { Content::SomeSymbols };
        let mut rest = run;
        while let [line, below @ ..] = rest {
            if let Some(height) = announced_height(&header, rest, content) {
                maps.push(Span::around(&rest[..height]));
                header.clear();
                rest = &rest[height..];
                continue;
            }
            if is_row_of_symbols(line, below, content) {
                unannounced_rows.push(line.number);
                if !below.is_empty() {
                    // The header does not fit this block, and must not be fitted to a part of it.
                    header.clear();
                }
            } else if !is_in_a_list(line, run, &lines[0]) {
                header.push(line);
            }
            rest = below;
        }
    }
    for block in unannounced_rows.chunk_by(|above, below| above + 1 == *below) {
        // A line by itself is a title, or a string of commands.
        if let [first, .., last] = *block {
            maps.push(Span { first, last });
        }
    }
    maps.sort();
    maps
}

fn is_row_of_symbols(line: &Line, below: &[Line], content: Content) -> bool {
    if !line.is_numbers {
        return !line.is_prose();
    }
    // A map of digits and letters can have a row without a letter.
    content == Content::SomeSymbols
        && line.shape.width() >= Some(NARROWEST_NUMBERS)
        && announced_height(&[line], below, content).is_none()
}

/// Whether `line` is one of several queries or the like, whose numbers could pass for the size of those below.
/// A later case's header is told from them by having the shape of the input's first line.
fn is_in_a_list(line: &Line, run: &[Line], first_line: &Line) -> bool {
    run.len() > 1 && line.shape.width() >= Some(NARROWEST_NUMBERS) && line.shape != first_line.shape
}

/// How many of `rows`, which have one shape, are a map whose size is in `header`.
fn announced_height(header: &[&Line], rows: &[Line], content: Content) -> Option<usize> {
    let shape = rows.first()?.shape;
    let mut heights = heights(&header[header.len().saturating_sub(LONGEST_HEADER)..], shape);
    heights.retain(|height| (1..=rows.len()).contains(height));
    if content == Content::Numbers {
        heights.retain(|&height| height > 1 && shape.width() >= Some(NARROWEST_NUMBERS));
    }
    let ends_the_block = |height: usize| rows.get(height).is_none_or(|next| next.number > rows[height - 1].number + 1);
    if let Some(&height) = heights.iter().find(|&&height| ends_the_block(height)) {
        return Some(height);
    }
    // What follows may be as wide as a row: queries, a string of commands or the next case's header.
    match shape {
        Shape::Spaced(_) => heights.first().copied(),
        // A second number may be no side at all, as in `3 1` over a square.
        Shape::Packed(_) | Shape::Other => heights.into_iter().max(),
    }
}

/// The heights that `header` may give to rows of `shape`, the likeliest first.
///
/// A size starts a line. It is rows and columns in either order, or the side of a square.
fn heights(header: &[&Line], shape: Shape) -> Vec<usize> {
    let Some(width) = shape.width() else { return Vec::new() };
    let mut of_rectangles = Vec::new();
    let mut of_squares = Vec::new();
    for start in 0..header.len() {
        let words = header[start..].iter().flat_map(|line| line.text.split_whitespace());
        let numbers: Vec<usize> = words.take(2).map_while(|word| word.parse().ok()).collect();
        match numbers[..] {
            [height, columns] | [columns, height] if columns == width => of_rectangles.push(height),
            _ => {}
        }
        if numbers.first() == Some(&width) {
            of_squares.push(width);
        }
    }
    [of_rectangles, of_squares].concat()
}

fn list(spans: &[Span], lines: &[Line]) -> String {
    let describe = |span: &Span| {
        let rows = span.select(lines);
        let shape = rows.iter().map(|row| row.shape).all_equal_value().unwrap_or(Shape::Other);
        format!("  --lines {span}  ({} of {shape})", count(rows.len(), "row"))
    };
    let mut listed = spans.iter().take(MOST_LISTED).map(describe).collect_vec();
    if spans.len() > MOST_LISTED {
        listed.push(format!("  and {} more", spans.len() - MOST_LISTED));
    }
    listed.join("\n")
}
