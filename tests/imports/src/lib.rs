//! What the programs share.

use std::ffi::c_void;

/// A handle to a JVM object.
pub type Object = *const c_void;

unsafe extern "C" {
    #[link_name = "jvm:static:fixture/Out:line:(Ljava/lang/Object;)V"]
    safe fn line(object: Object);
}

/// Prints the object as its twin does with `Out.line`.
pub fn show(object: Object) {
    line(object);
}

/// Whether the call ends with a panic.
pub fn throws<T>(call: impl FnOnce() -> T) -> bool {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)).is_err()
}

/// Prints when it is dropped.
pub struct Guard(pub &'static str);

impl Drop for Guard {
    fn drop(&mut self) {
        println!("dropped {}, panicking: {}", self.0, std::thread::panicking());
    }
}
