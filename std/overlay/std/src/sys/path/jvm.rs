//! Paths have Unix's syntax. On Windows they also have its backslashes and prefixes.

pub use super::unix::*;
use crate::ffi::OsStr;
use crate::io;
use crate::path::{Path, PathBuf, Prefix};
use crate::sys::pal::os::{absolute_on_windows, is_windows};

pub const HAS_PREFIXES: bool = true;

#[inline]
#[rustc_const_unstable(feature = "const_path_separators", issue = "153106")]
pub const fn is_sep_byte(byte: u8) -> bool {
    const fn in_constants() -> bool {
        false
    }

    fn at_run_time() -> bool {
        is_windows()
    }

    byte == b'/'
        || byte == b'\\' && crate::intrinsics::const_eval_select((), in_constants, at_run_time)
}

/// Java takes either separator in any path.
#[inline]
pub fn is_verbatim_sep(byte: u8) -> bool {
    is_sep_byte(byte)
}

#[inline]
pub fn parse_prefix(path: &OsStr) -> Option<Prefix<'_>> {
    let may_have_one = matches!(path.as_encoded_bytes(), [_, b':' | b'/' | b'\\', ..]);
    if may_have_one && is_windows() { super::windows_prefix::parse_prefix(path) } else { None }
}

pub(crate) fn is_absolute(path: &Path) -> bool {
    path.has_root() && (path.prefix().is_some() || !is_windows())
}

pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    match parse_prefix(path.as_os_str()) {
        Some(prefix) if prefix.is_verbatim() => Ok(path.to_owned()),
        _ if is_windows() => absolute_on_windows(path),
        _ => super::unix::absolute(path),
    }
}
