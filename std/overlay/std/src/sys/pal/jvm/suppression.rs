//! A Java exception in a `Drop`, while something else unwinds. To unwind too would abort, so it
//! becomes a suppressed exception of the first, as in a try-with-resources.

use super::handle::GlobalHandle;
use super::panics::{__ironjar_throwableOf, take_throwable};
use crate::any::Any;
use crate::cell::Cell;
use crate::thread::panicking;

unsafe extern "C" {
    safe fn __ironjar_stack_pointer() -> u64;
    #[link_name = "jvm:runtime:Chunks.stackIndex"]
    fn stack_index(stack_pointer: u64) -> u32;
    #[link_name = "jvm:runtime:Suppression.add"]
    fn add(first: u64, later: u64);
}

/// The number of the call that unwinds, or 0, and a handle to what stands for its panic, or 0.
type Unwinding = [u64; 2];

const NOTHING: Unwinding = [0; 2];

#[thread_local]
static CURRENT: Cell<Unwinding> = Cell::new(NOTHING);

/// A call that Java makes from inside a `Drop` has another stack, and unwinds by itself.
fn this_call() -> u64 {
    // SAFETY: it is the current stack's pointer.
    u64::from(unsafe { stack_index(__ironjar_stack_pointer()) }) + 1
}

/// Gives what to pass to [`__ironjar_end_unwinding`].
#[unsafe(no_mangle)]
pub fn __ironjar_begin_unwinding(trace: u64, payload: &(dyn Any + Send)) -> Unwinding {
    let throwable = __ironjar_throwableOf(payload);
    CURRENT.replace([this_call(), if throwable == 0 { trace } else { throwable }])
}

#[unsafe(no_mangle)]
pub fn __ironjar_end_unwinding(outer: Unwinding) {
    CURRENT.set(outer);
}

/// Inside a `catch_unwind` an exception can unwind, whatever does so around that.
pub struct Catching(Option<Unwinding>);

impl Catching {
    #[inline]
    pub fn begin() -> Self {
        Self(panicking().then(|| CURRENT.replace(NOTHING)))
    }
}

impl Drop for Catching {
    #[inline]
    fn drop(&mut self) {
        if let Some(outer) = self.0 {
            CURRENT.set(outer);
        }
    }
}

fn suppress(throwable: GlobalHandle) -> bool {
    let [call, first] = CURRENT.get();
    let is_unwinding = panicking() && call == this_call();
    if is_unwinding {
        // SAFETY: the panic that unwinds keeps its handle live.
        unsafe { add(first, throwable.as_raw()) }
    }
    is_unwinding
}

/// Gives whether an import with no result may return, though it threw.
///
/// # Safety
/// `throwable` is a global handle, which the caller gives up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __ironjar_suppressThrowable(throwable: u64) -> u32 {
    // SAFETY: the same contract.
    suppress(unsafe { GlobalHandle::from_raw(throwable) }).into()
}

/// Gives whether the clean-up that `exception` has reached may go on. If not, it must abort.
///
/// # Safety
/// `exception` was raised on this thread, and nothing has caught it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __ironjar_suppressException(exception: *mut u8) -> u32 {
    // SAFETY: the same contract.
    unsafe { take_throwable(exception) }.is_some_and(suppress).into()
}
