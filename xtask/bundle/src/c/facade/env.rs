//! Variables of the environment, and the arguments that a judge gives. The rest of `std::env` is absent.

use real::ffi::{CStr, OsStr, OsString};
use real::string::String;

pub use real::env::VarError;

/// A judge gives none but the program's name.
pub fn args() -> real::iter::Once<String> {
    real::iter::once("main".into())
}

pub fn var_os(name: impl AsRef<OsStr>) -> Option<OsString> {
    let name = [name.as_ref().as_encoded_bytes(), b"\0"].concat();
    let value = real::ptr::NonNull::new(unsafe { crate::host::find_variable(name.as_ptr()) })?.as_ptr();
    Some(unsafe { OsString::from_encoded_bytes_unchecked(CStr::from_ptr(value).to_bytes().into()) })
}

pub fn var(name: impl AsRef<OsStr>) -> Result<String, VarError> {
    var_os(name).ok_or(VarError::NotPresent)?.into_string().map_err(VarError::NotUnicode)
}
