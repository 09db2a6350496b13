//! The three standard streams, on C's.

use crate::host::{self, Handle};
use real::fmt;
use real::marker::PhantomData;
use real::string::String;

pub use real::io::*;

const STDOUT: Handle = 1;
const STDERR: Handle = 2;

pub(crate) fn counted(count: isize) -> Result<usize> {
    usize::try_from(count).map_err(|_| ErrorKind::Other.into())
}

fn read_input(buffer: &mut [u8]) -> Result<usize> {
    counted(unsafe { host::read_input(buffer.as_mut_ptr(), buffer.len()) })
}

pub(crate) fn succeeded(is_done: bool) -> Result<()> {
    is_done.then_some(()).ok_or(ErrorKind::Other.into())
}

/// Implements `Write` for a type and for references to it, given how to get its handle.
macro_rules! writes_to {
    ($stream:ty, $handle:expr) => {
        writes_to!(@one $stream, $handle);
        writes_to!(@one &$stream, $handle);
    };
    (@one $stream:ty, $handle:expr) => {
        impl real::io::Write for $stream {
            fn write(&mut self, bytes: &[u8]) -> real::io::Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            fn write_all(&mut self, bytes: &[u8]) -> real::io::Result<()> {
                crate::io::succeeded(unsafe { crate::host::write_file($handle(&*self), bytes.as_ptr(), bytes.len()) })
            }

            fn flush(&mut self) -> real::io::Result<()> {
                crate::io::succeeded(unsafe { crate::host::flush_file($handle(&*self)) })
            }
        }
    };
}
pub(crate) use writes_to;

macro_rules! output_stream {
    ($function:ident, $stream:ident, $lock:ident, $handle:ident) => {
        #[derive(Debug)]
        pub struct $stream(());

        #[derive(Debug)]
        pub struct $lock<'a>(PhantomData<&'a ()>);

        pub fn $function() -> $stream {
            $stream(())
        }

        impl $stream {
            pub fn lock(&self) -> $lock<'static> {
                $lock(PhantomData)
            }
        }

        writes_to!($stream, |_| $handle);
        writes_to!($lock<'_>, |_| $handle);
        impl IsTerminal for $stream {}
        impl IsTerminal for $lock<'_> {}
    };
}

output_stream!(stdout, Stdout, StdoutLock, STDOUT);
output_stream!(stderr, Stderr, StderrLock, STDERR);

/// Standard C cannot tell, and a judge's streams are never terminals.
pub trait IsTerminal {
    fn is_terminal(&self) -> bool {
        false
    }
}

impl IsTerminal for Stdin {}
impl IsTerminal for StdinLock<'_> {}

/// Spares `print!` the `io::Error` that `write_fmt` would build, only to panic with it.
struct Printer<W>(W);

impl<W: Write> fmt::Write for Printer<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

#[doc(hidden)]
pub fn print_to(stream: impl Write, text: fmt::Arguments) {
    fmt::write(&mut Printer(stream), text).unwrap();
}

#[doc(hidden)]
pub fn print_line_to(mut stream: impl Write, text: fmt::Arguments) {
    print_to(&mut stream, text);
    stream.write_all(b"\n").unwrap();
}

/// What `BufRead` has taken from standard input. The bytes from `start` to `end` are still to be consumed.
struct ReadAhead {
    bytes: [u8; 1 << 13],
    start: usize,
    end: usize,
}

fn read_ahead() -> &'static mut ReadAhead {
    static mut READ_AHEAD: ReadAhead = ReadAhead { bytes: [0; 1 << 13], start: 0, end: 0 };
    // There is one thread, and where a second lock could alias the first, the real one would deadlock.
    unsafe { &mut *&raw mut READ_AHEAD }
}

#[derive(Debug)]
pub struct Stdin(());

#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.lock().read(buffer)
    }
}

impl Read for &Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.lock().read(buffer)
    }
}

impl Read for StdinLock<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let ahead = read_ahead();
        if ahead.start == ahead.end {
            return read_input(buffer);
        }
        let count = (&ahead.bytes[ahead.start..ahead.end]).read(buffer)?;
        ahead.start += count;
        Ok(count)
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let ahead = read_ahead();
        if ahead.start == ahead.end {
            ahead.end = read_input(&mut ahead.bytes)?;
            ahead.start = 0;
        }
        Ok(&ahead.bytes[ahead.start..ahead.end])
    }

    fn consume(&mut self, count: usize) {
        let ahead = read_ahead();
        ahead.start = ahead.end.min(ahead.start + count);
    }
}
