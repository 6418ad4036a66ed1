//! Threads, which are the JVM's daemon threads.

use crate::cell::Cell;
use crate::ffi::CStr;
use crate::io;
use crate::num::NonZero;
use crate::sys::pal::c::threads::{JOINABLE, id_of};
use crate::sys::pal::handle::GlobalHandle;
use crate::sys::pal::{saturating_nanos, stack_pointer};
use crate::sys::thread_local::destructors;
use crate::thread::ThreadInit;
use crate::time::{Duration, Instant};

pub const DEFAULT_MIN_STACK_SIZE: usize = 2 * 1024 * 1024;

/// No system grants a stack this large, and below it Java's arithmetic on sizes cannot overflow.
const MAX_STACK_SIZE: usize = 1 << 47;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Threads.spawn"]
    fn spawn(data: *mut u8, stack_size: usize, stack_pointer: u64) -> u64;
    #[link_name = "jvm:runtime:Threads.join"]
    fn join(thread: u64);
    #[link_name = "jvm:runtime:Threads.hasEnded"]
    fn has_ended(thread: u64) -> bool;
    #[link_name = "jvm:runtime:Threads.setName"]
    fn rename(name: *const u8, length: usize);
    #[link_name = "jvm:runtime:Threads.sleep"]
    safe fn sleep_nanos(nanos: i64);
    #[link_name = "jvm:runtime:Threads.yieldNow"]
    pub safe fn yield_now();
    #[link_name = "jvm:runtime:Threads.processors"]
    safe fn processors() -> u32;
}

#[thread_local]
static SPAWNED_BY_RUST: Cell<bool> = Cell::new(false);

/// The second is its `pthread_t`.
pub struct Thread(GlobalHandle, usize);

impl Thread {
    /// # Safety
    /// As for `Builder::spawn_unchecked`.
    pub unsafe fn new(stack_size: usize, init: Box<ThreadInit>) -> io::Result<Thread> {
        let id = id_of(init.handle.id());
        let data = Box::into_raw(init);
        // SAFETY: the new thread takes over `data`; with no handle, there is no new thread.
        unsafe {
            match spawn(data.cast(), stack_size.min(MAX_STACK_SIZE), stack_pointer()) {
                0 => {
                    drop(Box::from_raw(data));
                    Err(io::Error::from_raw_os_error(libc::EAGAIN))
                }
                handle => Ok(Thread(GlobalHandle::from_raw(handle), id)),
            }
        }
    }

    /// An abandoned thread ends without letting go of its result.
    pub fn has_ended(&self) -> bool {
        // SAFETY: `self` keeps the handle live.
        unsafe { has_ended(self.0.as_raw()) }
    }

    pub fn id(&self) -> usize {
        self.1
    }

    pub fn into_id(self) -> usize {
        let id = self.1;
        let join = || {
            self.join();
            0
        };
        JOINABLE.lock().insert(id, Box::new(join));
        id
    }

    pub fn join(self) {
        // SAFETY: `self` keeps the handle live.
        unsafe { join(self.0.as_raw()) }
    }
}

/// # Safety
/// `data` is what `Thread::new` passed to the runtime, and this is its new thread.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __ironjar_threadStart(data: *mut u8) {
    SPAWNED_BY_RUST.set(true);
    // SAFETY: the same contract.
    let init = unsafe { Box::from_raw(data.cast::<ThreadInit>()) };
    let run = init.init();
    run();
}

/// # Safety
/// The thread that the stack's thread-locals belong to runs no more Rust.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __ironjar_threadExit() {
    run_destructors();
    crate::rt::thread_cleanup();
}

/// Drops the thread-locals. Only for a thread that will not return to the code that uses them.
pub fn run_destructors() {
    // SAFETY: no reference to a thread-local is used after this.
    unsafe { destructors::run() }
}

pub fn was_spawned_by_rust() -> bool {
    SPAWNED_BY_RUST.get()
}

/// Messages then show Rust's own id, and a JAR without threads needs no `Threads` class.
pub fn current_os_id() -> Option<u64> {
    None
}

pub fn set_name(name: &CStr) {
    // SAFETY: the name is readable.
    unsafe { rename(name.as_ptr().cast(), name.count_bytes()) }
}

pub fn sleep(duration: Duration) {
    sleep_nanos(saturating_nanos(duration));
}

pub fn sleep_until(deadline: Instant) {
    sleep(deadline.saturating_duration_since(Instant::now()));
}

pub fn available_parallelism() -> io::Result<NonZero<usize>> {
    NonZero::new(processors() as usize).ok_or(io::Error::UNKNOWN_THREAD_COUNT)
}
