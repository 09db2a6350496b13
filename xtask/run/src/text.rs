//! Text as editors save it, and text made safe to print.

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use itertools::Itertools;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A saved file's contents as UTF-8, without its byte-order mark or final Ctrl-Z.
pub fn unwrap_encoding(saved: &[u8]) -> Vec<u8> {
    let mut text = match Encoding::for_bom(saved) {
        Some((encoding, _)) => encoding.decode(saved).0.as_bytes().to_vec(),
        None => saved.to_vec(),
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

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The lines as text, each with its line feed.
pub fn whole_lines(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).split_inclusive('\n').map(String::from).collect()
}

/// `bytes` with control characters, unusual spaces and invalid UTF-8 spelled out.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for symbol in chunk.valid().chars() {
            match symbol {
                '"' | '\'' | '\\' => text.push(symbol),
                _ => text.extend(symbol.escape_debug()),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The first lines of `text`, [`visible`] and indented.
pub fn excerpt(text: &[u8], most_lines: usize) -> String {
    if text.is_empty() {
        return "    (nothing)".into();
    }
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    let mut shown = lines.by_ref().take(most_lines).map(indented).collect_vec();
    if lines.next().is_some() {
        shown.push(indented(b"..."));
    }
    shown.join("\n")
}

/// The last lines of `text`, [`visible`] and indented.
pub fn last_lines(text: &[u8], most_lines: usize) -> String {
    let mut lines = text.rsplit(|&byte| byte == b'\n');
    let mut shown = lines.by_ref().take(most_lines).map(indented).collect_vec();
    if lines.next().is_some() {
        shown.push(indented(b"..."));
    }
    shown.iter().rev().join("\n")
}

fn indented(line: &[u8]) -> String {
    const WIDEST: usize = 200;
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > WIDEST {
        return format!("    {}...", visible(&line[..WIDEST]));
    }
    format!("    {}", visible(line))
}
