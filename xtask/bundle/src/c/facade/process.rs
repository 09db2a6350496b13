//! The ways that a program ends. The real `ExitCode` does not give its number back, so it is replaced too.

use real::convert::Infallible;
use real::fmt::Debug;

pub use real::process::abort;

pub fn exit(status: i32) -> ! {
    unsafe { crate::host::exit_with(status) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> Self {
        Self(status)
    }
}

pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for Infallible {
    fn report(self) -> ExitCode {
        match self {}
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        match self {
            Ok(value) => value.report(),
            Err(error) => {
                crate::io::print_line_to(crate::io::stderr(), format_args!("Error: {error:?}"));
                ExitCode::FAILURE
            }
        }
    }
}

/// The exit status for what `main` returned.
#[doc(hidden)]
pub fn status_of(outcome: impl Termination) -> i32 {
    outcome.report().0.into()
}
