//! Unpacks a zip of cases or of programs, which may come from anyone.

use anyhow::{bail, ensure, Context, Result};
use board_cases::find::is_litter;
use board_run::limits::{megabytes, MEGABYTE};
use board_run::paths::{has_extension, shown};
use board_run::text::visible;
use board_run::{interrupt, scratch};
use encoding_rs::GBK;
use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::ZipArchive;

const MOST_BYTES: u64 = 1024 * MEGABYTE;
const MOST_ENTRIES: usize = 50_000;
/// A file system takes names of 255 bytes, and this leaves room for extensions.
const LONGEST_STEM_BYTES: usize = 200;

/// A folder, or a zip that stays unpacked for as long as this lasts.
pub struct Folder {
    pub path: PathBuf,
    _scratch: Option<TempDir>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        if !is_zip(path) {
            return Ok(Self { path: path.into(), _scratch: None });
        }
        let scratch = unpack(path).with_context(|| format!("cannot unpack {}", visible(shown(path))))?;
        Ok(Self { path: scratch.path().into(), _scratch: Some(scratch) })
    }
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && path.is_file()
}

/// Every entry is vetted before any is written, and only plain files and folders are made, so no link can lead outside.
fn unpack(zip: &Path) -> Result<TempDir> {
    let file = BufReader::new(File::open(zip)?);
    let mut archive = ZipArchive::new(file).context("it is not a zip, or its download was cut short")?;
    let wanted = vet(&mut archive)?;
    let scratch = scratch::folder()?;
    for (file, path) in wanted {
        interrupt::check()?;
        let unpacked = unpack_entry(&mut archive, file, &scratch.path().join(&path));
        unpacked.with_context(|| format!("at {}", visible(path.as_os_str().as_encoded_bytes())))?;
    }
    Ok(scratch)
}

type Archive = ZipArchive<BufReader<File>>;

/// The index and the path of each file that is wanted. A folder has no index, and is kept as it may be a pupil's.
fn vet(archive: &mut Archive) -> Result<Vec<(Option<usize>, PathBuf)>> {
    ensure!(archive.len() <= MOST_ENTRIES, "it has {} entries, and the limit is {MOST_ENTRIES}", archive.len());
    let mut wanted = Vec::new();
    let mut bytes = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = &*decode(entry.name_raw()).unwrap_or(entry.name().into());
        let parts = parts_of(name)?;
        if name.ends_with(['/', '\\']) || parts.iter().any(|part| is_litter(part)) {
            wanted.push((None, parts.into_iter().take_while(|part| !is_litter(part)).map(shortened).collect()));
            continue;
        }
        ensure!(!entry.is_symlink(), "{} is a link: unpack the zip yourself if you trust it", visible(name));
        bytes = bytes.saturating_add(entry.size());
        wanted.push((Some(index), parts.into_iter().map(shortened).collect()));
    }
    let (size, limit) = (megabytes(bytes).ceil(), megabytes(MOST_BYTES));
    ensure!(size <= limit, "it unpacks to {size} MB, and the limit is {limit} MB: unpack it yourself if you trust it");
    Ok(wanted)
}

/// Few tools say how they encode names. In GBK, the second byte of a character can be that of a backslash.
pub fn decode(name: &[u8]) -> Option<Cow<'_, str>> {
    match std::str::from_utf8(name) {
        Ok(name) => Some(name.into()),
        Err(_) => GBK.decode_without_bom_handling_and_without_replacement(name),
    }
}

/// Long names that differ stay different, and an input still matches its answer.
fn shortened(name: &str) -> String {
    name.split('.').map(shortened_word).collect::<Vec<_>>().join(".")
}

fn shortened_word(word: &str) -> String {
    if word.len() <= LONGEST_STEM_BYTES {
        return word.into();
    }
    let mut hasher = DefaultHasher::new();
    word.hash(&mut hasher);
    let start: String = word.chars().take(20).collect();
    format!("{start}~{:016x}", hasher.finish())
}

fn parts_of(name: &str) -> Result<Vec<&str>> {
    let parts: Vec<_> = name.split(['/', '\\']).collect();
    let names_a_drive = cfg!(windows) && name.contains(':');
    if name.starts_with(['/', '\\']) || names_a_drive || parts.contains(&"..") {
        bail!("{} would land outside its folder", visible(name));
    }
    Ok(parts)
}

fn unpack_entry(archive: &mut Archive, file: Option<usize>, path: &Path) -> Result<()> {
    let Some(index) = file else { return Ok(fs::create_dir_all(path)?) };
    let entry = archive.by_index(index)?;
    let declared = entry.size();
    fs::create_dir_all(path.parent().context("it has no name")?)?;
    let written = io::copy(&mut entry.take(declared + 1), &mut File::create_new(path)?)?;
    ensure!(written == declared, "its size is not what the zip declares");
    Ok(())
}
