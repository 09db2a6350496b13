//! Unpacks a zip of test data, which may come from anyone.

use anyhow::{bail, ensure, Context, Result};
use board_run::cases::is_litter;
use board_run::limits::{megabytes, MEGABYTE};
use board_run::text::visible;
use board_run::{interrupt, scratch};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::ZipArchive;

const MOST_BYTES: u64 = 1024 * MEGABYTE;
const MOST_ENTRIES: usize = 50_000;

/// Every entry is vetted before any is written, and only plain files are made, so no link can lead outside.
pub fn unpack(zip: &Path) -> Result<TempDir> {
    let file = BufReader::new(File::open(zip)?);
    let mut archive = ZipArchive::new(file).context("it is not a zip, or its download was cut short")?;
    let wanted = vet(&mut archive)?;
    let scratch = scratch::folder()?;
    for Entry { index, path } in wanted {
        interrupt::check()?;
        let unpacked = unpack_entry(&mut archive, index, &scratch.path().join(&path));
        unpacked.with_context(|| format!("at {}", visible(path.as_os_str().as_encoded_bytes())))?;
    }
    Ok(scratch)
}

type Archive = ZipArchive<BufReader<File>>;

struct Entry {
    index: usize,
    path: PathBuf,
}

fn vet(archive: &mut Archive) -> Result<Vec<Entry>> {
    ensure!(archive.len() <= MOST_ENTRIES, "it has {} entries, and the limit is {MOST_ENTRIES}", archive.len());
    let mut wanted = Vec::new();
    let mut bytes = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // Many tools write UTF-8 names without saying so.
        let name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let parts = parts_of(name)?;
        if entry.is_dir() || parts.iter().any(|part| is_litter(part)) {
            continue;
        }
        ensure!(!entry.is_symlink(), "{} is a link: unpack the zip yourself if you trust it", visible(name));
        bytes = bytes.saturating_add(entry.size());
        wanted.push(Entry { index, path: parts.iter().collect() });
    }
    ensure!(
        bytes <= MOST_BYTES,
        "it unpacks to {:.0} MB, and the limit is {} MB: unpack it yourself if you trust it",
        megabytes(bytes).ceil(),
        megabytes(MOST_BYTES)
    );
    Ok(wanted)
}

fn parts_of(name: &str) -> Result<Vec<&str>> {
    let parts: Vec<_> = name.split(['/', '\\']).collect();
    let names_a_drive = cfg!(windows) && name.contains(':');
    if name.starts_with(['/', '\\']) || names_a_drive || parts.contains(&"..") {
        bail!("{} would land outside its folder", visible(name));
    }
    Ok(parts)
}

fn unpack_entry(archive: &mut Archive, index: usize, path: &Path) -> Result<()> {
    let entry = archive.by_index(index)?;
    let declared = entry.size();
    fs::create_dir_all(path.parent().context("it has no name")?)?;
    let written = io::copy(&mut entry.take(declared + 1), &mut File::create_new(path)?)?;
    ensure!(written == declared, "its size is not what the zip declares");
    Ok(())
}
