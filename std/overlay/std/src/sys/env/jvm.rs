//! Environment variables. Java cannot change them, so Rust works on a copy of its own.

pub use super::common::Env;
use crate::ffi::{OsStr, OsString};
use crate::sync::OnceLock;
use crate::sync::nonpoison::RwLock;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::leak_check::exempt;
use crate::sys::pal::os::is_windows;
use crate::sys::pal::reply::items;
use crate::{io, iter};

type Variables = Vec<(OsString, OsString)>;

runtime_calls!("Environment" {
    "variables" => fn names_and_values() -> Data;
});

fn variables() -> &'static RwLock<Variables> {
    static VARIABLES: OnceLock<RwLock<Variables>> = OnceLock::new();
    VARIABLES.get().unwrap_or_else(|| {
        // Read first: a call that is abandoned inside the initialiser would block all others.
        let snapshot = snapshot();
        VARIABLES.get_or_init(|| {
            let texts = snapshot.iter().map(|(name, value)| name.capacity() + value.capacity());
            exempt(texts.sum::<usize>() + snapshot.capacity() * size_of::<(OsString, OsString)>());
            RwLock::new(snapshot)
        })
    })
}

fn snapshot() -> Variables {
    let Ok(list) = names_and_values() else { panic!("the JVM gives no variables") };
    let mut items = items(&list);
    iter::from_fn(|| items.next().zip(items.next())).collect()
}

fn position(variables: &Variables, name: &OsStr) -> Option<usize> {
    let ignore_case = is_windows();
    variables.iter().position(|(it, _)| it == name || ignore_case && it.eq_ignore_ascii_case(name))
}

/// Refuses what Linux refuses.
fn check(name: &OsStr, value: &OsStr) -> io::Result<()> {
    let (name, value) = (name.as_encoded_bytes(), value.as_encoded_bytes());
    if name.contains(&0) || value.contains(&0) {
        Err(io::const_error!(io::ErrorKind::InvalidInput, "a variable cannot hold a NUL byte"))
    } else if name.is_empty() || name.contains(&b'=') {
        Err(io::Error::from_raw_os_error(libc::EINVAL))
    } else {
        Ok(())
    }
}

pub fn env() -> Env {
    Env::new(variables().read().clone())
}

pub fn getenv(name: &OsStr) -> Option<OsString> {
    let variables = variables().read();
    position(&variables, name).map(|index| variables[index].1.clone())
}

pub unsafe fn setenv(name: &OsStr, value: &OsStr) -> io::Result<()> {
    check(name, value)?;
    let mut variables = variables().write();
    match position(&variables, name) {
        Some(index) => variables[index].1 = value.to_owned(),
        None => variables.push((name.to_owned(), value.to_owned())),
    }
    Ok(())
}

pub unsafe fn unsetenv(name: &OsStr) -> io::Result<()> {
    check(name, OsStr::new(""))?;
    let mut variables = variables().write();
    if let Some(index) = position(&variables, name) {
        variables.remove(index);
    }
    Ok(())
}
