//! The JAR's path and the program's arguments; nothing in a library.

pub use super::common::Args;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::reply::items;

runtime_calls!("Environment" {
    "arguments" => fn arguments() -> Data;
});

pub fn args() -> Args {
    Args::new(items(&arguments().expect("the JVM gives no arguments")).collect())
}
