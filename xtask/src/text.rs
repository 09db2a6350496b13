//! Text as editors save it, and text made safe to print.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A saved file's contents as UTF-8, without its byte-order mark or final Ctrl-Z.
pub fn unwrap_encoding(saved: &[u8]) -> Vec<u8> {
    let utf16 = |bytes: &[u8], join: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.iter().tuples().map(|(&a, &b)| join([a, b])).collect_vec()).into_bytes()
    };
    let mut text = match saved {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => rest.to_vec(),
    };
    if let [before @ .., 0x1A] = text.trim_ascii_end() {
        text.truncate(before.len());
    }
    text
}

/// The lines, whether they end in LF, CRLF or CR, without their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let by_line_feed = text.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    by_line_feed.flat_map(|line| line.split(|&byte| byte == b'\r'))
}

/// `bytes` with control characters, unusual spaces and invalid UTF-8 spelled out.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let spell = |symbol: char| if "\"'\\".contains(symbol) { symbol.into() } else { symbol.escape_debug().to_string() };
    let chunks = bytes.as_ref().utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", chunk.valid().chars().map(spell).join(""), chunk.invalid().escape_ascii()))
        .join("")
}

/// The first lines of `text`, [`visible`] and indented.
pub fn excerpt(text: &[u8], most_lines: usize) -> String {
    const WIDEST: usize = 200;
    if text.is_empty() {
        return "    (nothing)".into();
    }
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let cut = |line: &[u8]| visible(&line[..line.len().min(WIDEST)]) + if line.len() > WIDEST { "..." } else { "" };
    let first = lines.by_ref().take(most_lines).map(cut).collect_vec();
    first.into_iter().chain(lines.next().map(|_| "...".into())).map(|line| format!("    {line}")).join("\n")
}
