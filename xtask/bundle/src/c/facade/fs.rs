//! Named files, as far as `fopen` goes. The rest of `std::fs` is absent, so that its use is refused.

use crate::host::{self, Handle};
use crate::io::{counted, writes_to};
use real::io::{ErrorKind, Read, Result, Write};
use real::path::Path;
use real::{string::String, vec::Vec};

#[derive(Debug)]
pub struct File(Handle);

impl File {
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::with_mode(path.as_ref(), b"rb\0").ok_or(ErrorKind::NotFound.into())
    }

    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        Self::with_mode(path.as_ref(), b"wb\0").ok_or(ErrorKind::PermissionDenied.into())
    }

    fn with_mode(path: &Path, mode: &[u8; 3]) -> Option<Self> {
        let name = [path.as_os_str().as_encoded_bytes(), b"\0"].concat();
        let handle = unsafe { host::open_file(name.as_ptr(), mode.as_ptr()) };
        (handle >= 0).then(|| Self(handle))
    }
}

impl Drop for File {
    fn drop(&mut self) {
        unsafe { host::close_file(self.0) }
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        (&*self).read(buffer)
    }
}

impl Read for &File {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        counted(unsafe { host::read_file(self.0, buffer.as_mut_ptr(), buffer.len()) })
    }
}

writes_to!(File, |file: &File| file.0);

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_to_string(path: impl AsRef<Path>) -> Result<String> {
    real::io::read_to_string(File::open(path)?)
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    File::create(path)?.write_all(contents.as_ref())
}
