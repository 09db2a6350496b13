//! Files that no program may change. A confined one cannot even read them, and after any other they are put back.

use crate::files::NamedFiles;
use crate::limits::Limits;
use crate::paths::shown;
use crate::process::{landlock, Input, Launch, Run};
use crate::text::visible;
use crate::{console, scratch};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::{self, File, Permissions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

pub struct Guard {
    /// Names all else, with a zero byte between the paths.
    readable_list: PathBuf,
    backup: RefCell<Backup>,
}

struct Backup {
    files: Vec<GuardedFile>,
    scratch: TempDir,
}

struct GuardedFile {
    path: PathBuf,
    copy: PathBuf,
    /// The file's state when it was copied.
    copied: Option<Stamp>,
    was_put_back: bool,
}

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: SystemTime,
    permissions: Permissions,
}

impl Guard {
    /// Fails unless they are plain files: reading a pipe would wait for ever.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        let scratch = scratch::folder()?;
        let paths: Vec<_> = files.into_iter().map(|file| plain_file(file)).try_collect()?;
        let readable_list = scratch.path().join("readable");
        let mut files = Vec::new();
        for path in paths.into_iter().unique() {
            let copy = scratch.path().join(files.len().to_string()).join(path.file_name().unwrap_or_default());
            files.push(GuardedFile { path, copy, copied: None, was_put_back: false });
        }
        Ok(Self { readable_list, backup: RefCell::new(Backup { files, scratch }) })
    }

    /// Says so if programs cannot be confined here.
    pub fn warn_if_weak(self) -> Result<Self> {
        if !landlock::is_enforced() {
            console::warn("This system cannot confine a program to its folder, so run only programs that you trust. A case that one changes is put back.")?;
        }
        Ok(self)
    }

    /// Takes the files as they now are for right, after the command itself has changed one.
    pub fn accept_changes(&self) {
        self.backup.borrow_mut().files.iter_mut().for_each(|file| file.copied = None);
    }

    pub fn run(&self, launch: &Launch, input: Input, limits: Limits, files: &NamedFiles) -> Result<Run> {
        let mut backup = self.backup.borrow_mut();
        // Only once, as it takes long, and no sooner, so that it has the folders that were unpacked.
        if !self.readable_list.exists() {
            let readable = all_but(&backup.files).into_iter().map(|path| path.into_os_string().into_encoded_bytes());
            fs::write(&self.readable_list, readable.collect_vec().join(&0))?;
        }
        let run = || launch.run_reading(Some(&self.readable_list), input, limits, files);
        if launch.home.is_none() && landlock::is_enforced() {
            return run();
        }
        for file in backup.files.iter_mut().filter(|file| file.copied.is_none()) {
            let copied = copy_with_date(&file.path, &file.copy);
            file.copied = Some(copied.with_context(|| format!("cannot keep a copy of {}", shown(&file.path)))?);
        }
        let outcome = run();
        backup.restore()?;
        outcome
    }
}

/// Landlock can only allow. So this is every entry that lies beside a hidden file, or beside a folder that leads to one.
fn all_but(hidden: &[GuardedFile]) -> Vec<PathBuf> {
    let closed: HashSet<_> = hidden.iter().flat_map(|file| file.path.ancestors()).chain([Path::new("/")]).collect();
    let entries = closed.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    // To allow a link is to allow what it leads to.
    entries.filter(|path| !closed.contains(path.as_path()) && !path.is_symlink()).collect()
}

fn plain_file(file: &Path) -> Result<PathBuf> {
    let real = file.canonicalize().with_context(|| format!("cannot read {}", visible(shown(file))))?;
    ensure!(real.is_file(), "{} is not a plain file", visible(shown(file)));
    Ok(real)
}

impl Backup {
    fn restore(&mut self) -> Result<()> {
        let mut news = Vec::new();
        for file in self.files.iter_mut().filter(|file| Stamp::of(&file.path).ok() != file.copied) {
            let name = visible(shown(&file.path));
            if let Err(error) = copy_with_date(&file.copy, &file.path) {
                self.scratch.disable_cleanup(true);
                let copy = file.copy.display();
                return Err(error).context(format!("a program changed {name}, which cannot be put back from {copy}"));
            }
            if !file.was_put_back {
                news.push(format!("A program changed {name}, which has been put back."));
            }
            file.was_put_back = true;
        }
        news.into_iter().try_for_each(console::warn)
    }
}

/// Writes into a file that is there, since it may have other names too. Gives the state of `from`.
fn copy_with_date(from: &Path, to: &Path) -> io::Result<Stamp> {
    fs::create_dir_all(to.with_file_name(""))?;
    if to.is_symlink() || to.metadata().is_ok_and(|file| file.permissions().readonly()) {
        fs::remove_file(to)?;
    }
    let (stamp, mut copy) = (Stamp::of(from)?, File::create(to)?);
    io::copy(&mut File::open(from)?, &mut copy)?;
    // Some file systems keep neither, and the contents matter most.
    let _ = copy.set_modified(stamp.modified);
    let _ = copy.set_permissions(stamp.permissions.clone());
    Ok(stamp)
}

impl Stamp {
    fn of(file: &Path) -> io::Result<Self> {
        let metadata = file.metadata()?;
        Ok(Self { bytes: metadata.len(), modified: metadata.modified()?, permissions: metadata.permissions() })
    }
}
