//! The JAR's path and the program's arguments; nothing in a library.

pub use super::common::Args;
use crate::sys::pal::reply::{items, receive};

unsafe extern "C" {
    #[link_name = "jvm:static:ironjar/rt/Environment:arguments:(JJ)J"]
    fn arguments(buffer: *mut u8, capacity: usize) -> isize;
}

pub fn args() -> Args {
    // SAFETY: Java answers as `receive` expects.
    let list = unsafe { receive(&|buffer, room| arguments(buffer, room)) };
    Args::new(items(&list.unwrap_or_default()).collect())
}
