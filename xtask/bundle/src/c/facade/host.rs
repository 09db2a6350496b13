//! The functions of the runtime that Rust calls, and the allocator.

use real::alloc::{GlobalAlloc, Layout};
use real::ffi::c_char;

/// The place of a `FILE` in the runtime's table.
pub type Handle = i32;

#[link(wasm_import_module = "runtime")]
unsafe extern "C" {
    /// These two return the number of bytes read, or -1.
    pub fn read_input(buffer: *mut u8, room: usize) -> isize;
    pub fn read_file(file: Handle, buffer: *mut u8, room: usize) -> isize;
    /// Whether all was written.
    pub fn write_file(file: Handle, bytes: *const u8, length: usize) -> bool;
    pub fn flush_file(file: Handle) -> bool;
    /// Both strings end in a zero byte. It returns -1 if the file cannot be opened.
    pub fn open_file(path: *const u8, mode: *const u8) -> Handle;
    pub fn close_file(file: Handle);
    pub fn clock_microseconds() -> u64;
    /// The name and the value end in a zero byte. It returns null if there is no such variable.
    pub fn find_variable(name: *const u8) -> *mut c_char;
    pub fn call_with_stack(work: extern "C" fn(), bytes: usize);
    pub fn call_at_exit(work: extern "C" fn());
    pub fn exit_with(status: i32) -> !;

    fn allocate(size: usize, alignment: usize, is_zeroed: bool) -> *mut u8;
    fn release(block: *mut u8, alignment: usize);
    fn resize(block: *mut u8, alignment: usize, kept: usize, new_size: usize) -> *mut u8;
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// The runtime ends the program when memory runs out. Saying so drops every caller's test for null.
unsafe fn never_null(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        real::hint::unreachable_unchecked();
    }
    block
}

unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        never_null(allocate(layout.size(), layout.align(), false))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        never_null(allocate(layout.size(), layout.align(), true))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        release(block, layout.align());
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        never_null(resize(block, layout.align(), layout.size().min(new_size), new_size))
    }
}
