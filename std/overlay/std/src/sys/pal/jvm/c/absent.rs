//! What cannot work on the JVM. Programs name these whether or not they come to use them.

use super::errors::set_errno;
use super::{argument, c_functions, fail, process, system_calls};
use crate::cell::Cell;
use crate::ffi::c_char;
use crate::ptr;

macro cannot_work($($name:ident($($parameter:ty),*) -> $result:ty;)*) {
    $(system_calls! { fn $name($(_: $parameter),*) -> $result { fail(libc::ENOSYS) } })*
}

cannot_work! {
    fork() -> i32;
    execv(usize, usize) -> i32;
    execve(usize, usize, usize) -> i32;
    execvp(usize, usize) -> i32;
    setsid() -> i32;
    setpgid(i32, i32) -> i32;
    setuid(u32) -> i32;
    setgid(u32) -> i32;
    chroot(usize) -> i32;
    mkfifo(usize, u32) -> i32;
    mknod(usize, u32, u64) -> i32;
    mlock(usize, usize) -> i32;
    munlock(usize, usize) -> i32;
    getrlimit(i32, usize) -> i32;
    setrlimit(i32, usize) -> i32;
    getrusage(i32, usize) -> i32;
    sysinfo(usize) -> i32;
    tcgetattr(i32, usize) -> i32;
    tcsetattr(i32, i32, usize) -> i32;
    sigaltstack(usize, usize) -> i32;
    sendfile(i32, i32, usize, usize) -> isize;
}

#[thread_local]
static HAS_LOADER_FAILED: Cell<bool> = Cell::new(false);

c_functions! {
    fn syscall(number: i64, rest: ...) -> i64 {
        if number == libc::SYS_getrandom {
            return process::getrandom(argument(&rest, 0), argument(&rest, 1), 0) as i64;
        }
        set_errno(libc::ENOSYS);
        -1
    }

    fn pthread_kill(_: usize, _: i32) -> i32 {
        libc::ENOSYS
    }

    fn mremap(_: usize, _: usize, _: usize, _: i32, _: ...) -> isize {
        set_errno(libc::ENOSYS);
        -1
    }

    fn dlopen(_: usize, _: i32) -> usize {
        HAS_LOADER_FAILED.set(true);
        0
    }

    fn dlsym(_: usize, _: usize) -> usize {
        dlopen(0, 0)
    }

    fn dlclose(_: usize) -> i32 {
        HAS_LOADER_FAILED.set(true);
        1
    }

    fn dlerror() -> *const c_char {
        if HAS_LOADER_FAILED.take() {
            c"the JVM loads no native library".as_ptr()
        } else {
            ptr::null()
        }
    }
}
