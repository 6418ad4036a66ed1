//! What the programs share.

mod digest;
mod inputs;
pub mod overflow;
mod scratch;

use std::any::Any;
use std::ffi::OsStr;
use std::io;
use std::panic::{self, AssertUnwindSafe};

pub use digest::{Digest, each, each_pair, report};
pub use inputs::{Rng, integer_edges};
pub use scratch::Scratch;

/// Prints each expression beside its value.
#[macro_export]
macro_rules! show {
    ($($value:expr),+ $(,)?) => { $(println!("{} = {:?}", stringify!($value), $value);)+ };
}

/// Prints its name when it is dropped.
#[derive(Debug)]
pub struct Noisy(pub &'static str);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {} (panicking: {})", self.0, std::thread::panicking());
    }
}

/// Runs `work`, and gives a panic's message as the error.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| message(&*payload))
}

pub fn message(payload: &(dyn Any + Send)) -> String {
    let text = payload
        .downcast_ref::<&str>()
        .copied()
        .or(payload.downcast_ref::<String>().map(String::as_str));
    text.unwrap_or("<not text>").to_owned()
}

pub fn silence_panics() {
    panic::set_hook(Box::new(|_| ()));
}

/// A path's text, with one separator on every system.
pub fn slashes(path: impl AsRef<OsStr>) -> String {
    path.as_ref().to_string_lossy().replace('\\', "/")
}

/// Only the kind of an error is the same on every system.
pub fn kind<T>(result: io::Result<T>) -> Result<T, io::ErrorKind> {
    result.map_err(|error| error.kind())
}
