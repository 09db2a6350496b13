//! Threads, as far as a solution starts one for its larger stack: the closure runs to its end as it is spawned.

use crate::{host, locals};
use real::string::String;

pub use real::thread::{AccessError, LocalKey, Result};

#[derive(Debug)]
pub struct Builder {
    stack_bytes: Option<usize>,
}

#[derive(Debug)]
pub struct JoinHandle<T>(T);

impl Builder {
    pub fn new() -> Self {
        Self { stack_bytes: None }
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, bytes: usize) -> Self {
        Self { stack_bytes: Some(bytes) }
    }

    pub fn spawn<F: FnOnce() -> T, T>(self, work: F) -> real::io::Result<JoinHandle<T>> {
        let Some(bytes) = self.stack_bytes else { return Ok(spawn(work)) };
        let (mut work, mut handle) = (Some(work), None);
        call_with_stack(&mut || handle = work.take().map(spawn), bytes);
        Ok(handle.unwrap())
    }
}

/// The runtime calls a function without arguments, so the closure waits for it in a static.
fn call_with_stack(mut work: &mut dyn FnMut(), bytes: usize) {
    static mut WORK: *mut &mut dyn FnMut() = real::ptr::null_mut();
    extern "C" fn start() {
        unsafe { (*WORK)() }
    }
    unsafe {
        WORK = (&raw mut work).cast();
        host::call_with_stack(start, bytes);
    }
}

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(locals::as_new_thread(work))
}

impl<T> JoinHandle<T> {
    /// It never fails, as a panic has ended the whole program.
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}
