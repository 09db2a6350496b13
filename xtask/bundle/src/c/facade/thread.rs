//! Threads, as far as a solution starts one for its larger stack: the closure runs to its end as it is spawned.

use real::string::String;

pub use real::thread::{AccessError, LocalKey, Result};

#[derive(Debug)]
pub struct Builder(());

#[derive(Debug)]
pub struct JoinHandle<T>(T);

impl Builder {
    pub fn new() -> Self {
        Self(())
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, _bytes: usize) -> Self {
        self
    }

    pub fn spawn<F: FnOnce() -> T, T>(self, work: F) -> real::io::Result<JoinHandle<T>> {
        Ok(spawn(work))
    }
}

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(work())
}

impl<T> JoinHandle<T> {
    /// It never fails, as a panic has ended the whole program.
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}
