//! What std's condition variables and parker wait on.

use super::{saturating_nanos, stack_pointer};
use crate::sync::atomic::AtomicU32;
use crate::time::Duration;

pub type Futex = AtomicU32;
pub type Primitive = u32;
pub type SmallFutex = AtomicU32;
pub type SmallPrimitive = u32;

const FOREVER: i64 = i64::MAX;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Futex.await"]
    safe fn wait(futex: &Futex, expected: u32, timeout_nanos: i64, stack_pointer: u64) -> bool;
    #[link_name = "jvm:runtime:Futex.wake"]
    safe fn wake(futex: *const Futex, limit: i32) -> i32;
}

/// Sleeps if the futex holds `expected`. False means that the time ran out.
pub fn futex_wait(futex: &Futex, expected: u32, timeout: Option<Duration>) -> bool {
    wait(futex, expected, timeout.map_or(FOREVER, saturating_nanos), stack_pointer())
}

/// Tells whether a thread was waiting.
#[inline]
pub fn futex_wake(futex: &Futex) -> bool {
    wake(futex, 1) > 0
}

#[inline]
pub fn futex_wake_all(futex: &Futex) {
    wake(futex, i32::MAX);
}
