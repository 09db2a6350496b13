//! The functions of the runtime that Rust calls, and the allocator.

use real::alloc::{GlobalAlloc, Layout};

/// The place of a `FILE` in the runtime's table.
pub type Handle = i32;

#[link(wasm_import_module = "runtime")]
extern "C" {
    /// The number of bytes read, or -1.
    pub fn read_file(file: Handle, buffer: *mut u8, room: usize) -> isize;
    /// Whether all was written.
    pub fn write_file(file: Handle, bytes: *const u8, length: usize) -> bool;
    pub fn flush_file(file: Handle) -> bool;
    /// Both strings end in a zero byte. It returns -1 if the file cannot be opened.
    pub fn open_file(path: *const u8, mode: *const u8) -> Handle;
    pub fn close_file(file: Handle);
    pub fn clock_microseconds() -> u64;
    pub fn exit_with(status: i32) -> !;

    fn allocate(size: usize, alignment: usize) -> *mut u8;
    fn allocate_zeroed(size: usize, alignment: usize) -> *mut u8;
    fn release(block: *mut u8, size: usize);
    fn resize(block: *mut u8, size: usize, alignment: usize, new_size: usize) -> *mut u8;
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
        never_null(allocate(layout.size(), layout.align()))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        never_null(allocate_zeroed(layout.size(), layout.align()))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        release(block, layout.size());
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        never_null(resize(block, layout.size(), layout.align(), new_size))
    }
}
