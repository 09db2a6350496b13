//! The impls of std's traits that can never run. rustc's lints take them all for used.
//!
//! rustc makes code only for the functions that `main` can reach, and its debug information lists those by line.

use super::outline::Outline;
use super::unit::Unit;
use crate::rust::rustc::{is_error, Rustc};
use crate::rust::syntax::tokens::Tokens;
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::collections::HashSet;

/// Unoptimised, so that every function is still there.
const LIST_FUNCTIONS: [&str; 4] = ["--emit=llvm-ir", "-Cdebuginfo=1", "-Cno-prepopulate-passes", "--cap-lints=allow"];

#[derive(PartialEq, Eq, Hash)]
struct Function<'a> {
    name: &'a str,
    line: usize,
}

/// The places of those impls, in the draft that `outline` is of.
pub fn impls(outline: &Outline, solution: &str, rustc: &Rustc, edition: Edition) -> Result<Vec<usize>> {
    if outline.plain_impls.is_empty() {
        return Ok(Vec::new());
    }
    let file = format!("{solution}{}", outline.text);
    if rustc.run(&file, edition, &LIST_FUNCTIONS)?.iter().any(is_error) {
        return Ok(Vec::new());
    }
    let listing = std::fs::read_to_string(rustc.executable().with_extension("ll"))?;
    let made: HashSet<Function> = listing.lines().filter_map(function_in).collect();
    // If the listing's form has changed, nothing is known.
    if !made.iter().any(|function| function.name == "main") {
        return Ok(Vec::new());
    }

    let line_of = |byte: usize| 1 + file[..solution.len() + byte].matches('\n').count();
    let may_run = |block: &Unit| {
        let lines = line_of(block.at.start)..=line_of(block.at.end);
        let words = outline.tokens.within(&block.at).words();
        let names = words.tuple_windows().filter(|&(keyword, _)| keyword == "fn").map(|(_, name)| name).collect_vec();
        lines.cartesian_product(names).any(|(line, name)| made.contains(&Function { name, line }))
    };
    Ok(outline.plain_impls.iter().copied().filter(|&place| !may_run(&outline.units[place])).collect())
}

/// Reads `!7 = distinct !DISubprogram(name: "index<u8>", …, line: 12, …)`.
fn function_in(record: &str) -> Option<Function<'_>> {
    if !record.starts_with('!') {
        return None;
    }
    let (_, fields) = record.split_once("!DISubprogram(name: \"")?;
    let name = fields.split(['<', '"']).next()?;
    let (_, line) = fields.split_once(", line: ")?;
    Some(Function { name, line: line.split(',').next()?.parse().ok()? })
}
