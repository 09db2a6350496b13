//! Thread-locals as on Linux: each thread has its own, which are dropped, the newest first, when it ends or exits.

use real::boxed::Box;
use real::cell::Cell;
use real::cmp::Ordering;
use real::thread::LocalKey;
use real::{mem, ptr};

#[macro_export]
macro_rules! thread_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $ty:ty = $first:expr);* $(;)?) => {$(
        $(#[$attribute])*
        $visibility const $name: $crate::thread::LocalKey<$ty> = $crate::locals::key(|given| {
            static __VALUES: $crate::locals::Values<$ty> = $crate::locals::Values::new();
            __VALUES.current(given, || $first)
        });
    )*};
}

/// Threads are numbered as they start. Each runs within the one that started it.
static mut THREAD: u64 = 0;
static mut LAST_STARTED: u64 = 0;

/// The running thread's newest value that needs a drop.
static mut NEWEST: Option<&'static Destructor> = None;

struct Destructor {
    value: *mut (),
    run: unsafe fn(*mut ()),
    older: Option<&'static Destructor>,
}

pub(crate) fn as_new_thread<T>(work: impl FnOnce() -> T) -> T {
    unsafe {
        let outer = (THREAD, NEWEST);
        LAST_STARTED += 1;
        (THREAD, NEWEST) = (LAST_STARTED, None);
        let result = work();
        drop_all();
        (THREAD, NEWEST) = outer;
        result
    }
}

extern "C" fn drop_all() {
    unsafe {
        while let Some(newest) = NEWEST {
            NEWEST = newest.older;
            (newest.run)(newest.value);
        }
    }
}

pub const fn key<T>(find: fn(Option<&mut Option<T>>) -> *const T) -> LocalKey<T> {
    unsafe { LocalKey::new(find) }
}

/// One variable's values, in a list that starts with the latest thread's.
pub struct Values<T>(Cell<*mut Value<T>>);

unsafe impl<T> Sync for Values<T> {}

struct Value<T> {
    thread: u64,
    is_dropped: bool,
    content: T,
    earlier: *mut Value<T>,
}

impl<T> Values<T> {
    pub const fn new() -> Self {
        Self(Cell::new(ptr::null_mut()))
    }

    /// Null once it is dropped. `given` is what `LocalKey::set` offers in place of the first value.
    #[inline]
    pub fn current(&self, given: Option<&mut Option<T>>, first: impl FnOnce() -> T) -> *const T {
        let thread = unsafe { THREAD };
        while let Some(value) = unsafe { self.0.get().as_ref() } {
            match value.thread.cmp(&thread) {
                Ordering::Less => break,
                Ordering::Equal if value.is_dropped => return ptr::null(),
                Ordering::Equal => return &value.content,
                // A later thread has ended.
                Ordering::Greater => self.0.set(value.earlier),
            }
        }
        unsafe { self.add(given.and_then(Option::take).unwrap_or_else(first)) }
    }

    #[cold]
    unsafe fn add(&self, content: T) -> *const T {
        let value = Value { thread: THREAD, is_dropped: false, content, earlier: self.0.get() };
        let value = Box::into_raw(Box::new(value));
        self.0.set(value);
        if mem::needs_drop::<T>() {
            NEWEST = Some(Box::leak(Box::new(Destructor { value: value.cast(), run: destroy::<T>, older: NEWEST })));
            crate::host::call_at_exit(drop_all);
        }
        &(*value).content
    }
}

unsafe fn destroy<T>(value: *mut ()) {
    let value = value.cast::<Value<T>>();
    (*value).is_dropped = true;
    ptr::drop_in_place(&raw mut (*value).content);
}
