//! What a C bundle is compiled against in place of `std`: the real one, with its ties to the system redirected to
//! the runtime. This crate is no module of xtask. It is compiled for wasm64, with the standard library.
//!
//! A private item hides the real one of its name, so that a solution which uses it is refused.

#![no_std]
#![feature(thread_local_internals)]
#![allow(warnings)]

extern crate std as real;

pub use real::*;

pub mod env;
pub mod fs;
mod host;
pub mod io;
#[doc(hidden)]
pub mod locals;
pub mod process;
pub mod thread;
pub mod time;

mod net {}

pub mod panic {
    pub use real::panic::*;

    fn catch_unwind() {}
    fn set_hook() {}
}

pub mod sync {
    pub use real::sync::*;

    mod mpsc {}
    struct Barrier;
    struct Condvar;
}

#[macro_export]
macro_rules! print {
    ($($argument:tt)*) => { $crate::io::print_to($crate::io::stdout(), $crate::format_args!($($argument)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($argument:tt)*) => { $crate::io::print_to($crate::io::stderr(), $crate::format_args!($($argument)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($argument:tt)*) => { $crate::io::print_line_to($crate::io::stdout(), $crate::format_args!($($argument)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($argument:tt)*) => { $crate::io::print_line_to($crate::io::stderr(), $crate::format_args!($($argument)*)) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[{}:{}:{}]", $crate::file!(), $crate::line!(), $crate::column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::eprint!("[{}:{}:{}] ", $crate::file!(), $crate::line!(), $crate::column!());
                $crate::eprintln!("{} = {:#?}", $crate::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}

/// Newer compilers take the standard macros from the prelude, and older ones from the crate's root.
pub mod prelude {
    macro_rules! editions {
        ($($edition:ident)*) => {$(
            pub mod $edition {
                pub use crate::{dbg, eprint, eprintln, print, println, thread_local};
                pub use real::prelude::$edition::*;
            }
        )*};
    }

    editions!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}
