//! The one buffer that all output goes through, from any thread.

use super::error::{tell, Outcome};
use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::sync::Mutex;

/// Where a solution writes its answers: with the methods of [`Answers`], with `writeln!` or with [`write_row`](crate::write_row).
pub type Writer<'a> = dyn Write + 'a;

/// Prints a line to a [`Writer`]. Each method returns an [`Outcome`], so it can be the last line of a solution.
pub trait Answers: Write {
    /// Prints `value` as a line.
    fn line(&mut self, value: impl Display) -> Outcome {
        Ok(writeln!(self, "{value}")?)
    }

    /// Prints the answer as a line, or `otherwise` if there is none.
    fn answer(&mut self, answer: Option<impl Display>, otherwise: impl Display) -> Outcome {
        match answer {
            Some(answer) => self.line(answer),
            None => self.line(otherwise),
        }
    }
}

impl<W: Write + ?Sized> Answers for W {}

/// Outside a run there is none, and text goes straight to standard output.
static BUFFER: Mutex<Option<BufWriter<Box<dyn Write + Send>>>> = Mutex::new(None);

thread_local!(static AT_EXIT: FlushOnDrop = const { FlushOnDrop });

/// `process::exit` drops nothing on the stack, but it does drop the thread's own values.
struct FlushOnDrop;

impl Drop for FlushOnDrop {
    fn drop(&mut self) {
        let _ = with_buffer(|buffer| buffer.flush());
    }
}

/// Writes to the buffer. It takes the lock for each piece of text, so a value may read or print as it is displayed.
struct Printer;

impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = AT_EXIT.try_with(|_| ());
        with_buffer(|buffer| buffer.write_all(bytes)).unwrap_or_else(give_up);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        flush();
        Ok(())
    }
}

/// Sends all that has been printed.
pub fn flush() {
    with_buffer(|buffer| buffer.flush()).unwrap_or_else(give_up);
}

/// Calls `work`, with all that any thread prints meanwhile going to `sink` through a buffer of this `capacity`.
pub fn buffered(sink: Box<dyn Write + Send>, capacity: usize, work: impl FnOnce(&mut Writer) -> Outcome) -> Outcome {
    *BUFFER.lock().unwrap() = Some(BufWriter::with_capacity(capacity, sink));
    let outcome = work(&mut Printer);
    flush();
    *BUFFER.lock().unwrap() = None;
    outcome
}

#[inline(always)]
fn with_buffer(action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    match BUFFER.lock().as_deref_mut() {
        Ok(Some(buffer)) => action(buffer),
        _ => action(&mut io::stdout()),
    }
}

/// `println!` cannot return an error, so the program ends here. A reader that has gone, as `head` does, is no failure.
#[cold]
fn give_up(error: io::Error) {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    tell("error: cannot write the answers", &error);
    std::process::exit(1);
}

/// What [`print!`](crate::print) expands to.
#[doc(hidden)]
pub fn print_text(text: fmt::Arguments) {
    let _ = Printer.write_fmt(text);
}

/// The standard `print!`, on the same buffer as the [`Writer`](crate::Writer). Import it by its name, like
/// [`println!`](crate::println).
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print_text(format_args!($($text)*)) };
}

/// The standard `println!`, on the same buffer as the [`Writer`](crate::Writer), so both come out in the order written.
///
/// Import it by its name: `use board_core::{println, *};`. With the `*` alone, the compiler asks which one you mean.
#[macro_export]
macro_rules! println {
    () => { $crate::print_text(format_args!("\n")) };
    ($($text:tt)*) => { $crate::print_text(format_args!("{}\n", format_args!($($text)*))) };
}
