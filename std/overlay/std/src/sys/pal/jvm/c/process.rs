//! The process: its end, its variables, its folder and its machine.

use libc::{EINVAL, ERANGE};

use super::errors::set_errno;
use super::{c_functions, fail, give_text, items, kept, memory, system_calls, text};
use crate::ffi::c_char;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::{abort_internal, exit_now, is_program, os};
use crate::{env, process, ptr, sys, thread};

runtime_calls!("Processes" {
    "hostName" => fn host_name() -> Data;
});

pub const PAGE: usize = 4096;

/// Runs what `atexit` was given, and flushes the streams, if the JAR is a program with C in it.
pub fn finish() {
    unsafe extern "C" {
        #[linkage = "extern_weak"]
        static __ironjar_finishC: Option<extern "C" fn()>;
    }
    // SAFETY: the linker gives it a function or null.
    if let Some(finish) = unsafe { __ironjar_finishC }
        && is_program()
    {
        finish();
    }
}

c_functions! {
    fn __ironjar_isProgram() -> bool {
        is_program()
    }

    fn abort() -> ! {
        abort_internal()
    }

    fn exit(code: i32) -> ! {
        process::exit(code)
    }

    fn _exit(code: i32) -> ! {
        exit_now(code)
    }

    fn _Exit(code: i32) -> ! {
        exit_now(code)
    }

    fn getenv(name: *const c_char) -> *const c_char {
        env::var_os(text(name)).map_or(ptr::null(), |value| kept(value.into_encoded_bytes()))
    }

    fn getpagesize() -> i32 {
        PAGE as i32
    }

    fn sysconf(name: i32) -> i64 {
        match name {
            libc::_SC_PAGESIZE => PAGE as i64,
            libc::_SC_NPROCESSORS_CONF | libc::_SC_NPROCESSORS_ONLN => {
                thread::available_parallelism().map_or(1, |it| it.get() as i64)
            }
            libc::_SC_HOST_NAME_MAX => 255,
            libc::_SC_CLK_TCK => 100,
            libc::_SC_IOV_MAX => 1024,
            // There is no fixed limit.
            libc::_SC_GETPW_R_SIZE_MAX | libc::_SC_OPEN_MAX => -1,
            _ => {
                set_errno(EINVAL);
                -1
            }
        }
    }
}

system_calls! {
    fn setenv(name: *const c_char, value: *const c_char, replaces: i32) {
        if replaces == 0 && env::var_os(text(name)).is_some() {
            return Ok(());
        }
        sys::env::setenv(text(name), text(value))
    }

    fn unsetenv(name: *const c_char) {
        sys::env::unsetenv(text(name))
    }

    fn getcwd(buffer: *mut u8, room: usize) -> *mut u8 {
        let name = os::getcwd()?.into_os_string().into_encoded_bytes();
        if !buffer.is_null() {
            return give_text(&name, items(buffer, room), ERANGE).map(|()| buffer);
        }
        if room != 0 && room <= name.len() { fail(ERANGE) } else { memory::copy_of(&name, room) }
    }

    fn chdir(name: *const c_char) {
        os::chdir(text(name).as_ref())
    }

    fn fchdir(descriptor: i32) {
        os::chdir(&os::path_of(sys::fs::jvm::current_name(descriptor)?))
    }

    fn getpid() -> i32 {
        Ok(os::getpid() as i32)
    }

    fn getppid() -> i32 {
        Ok(os::getppid() as i32)
    }

    fn getrandom(start: *mut u8, length: usize, _flags: u32) -> isize {
        sys::random::fill_bytes(items(start, length));
        Ok(length as isize)
    }

    fn getentropy(start: *mut u8, length: usize) {
        Ok(sys::random::fill_bytes(items(start, length)))
    }

    fn gethostname(buffer: *mut u8, room: usize) {
        give_text(&host_name()?, items(buffer, room), libc::ENAMETOOLONG)
    }

    /// It tells of the host, in Java's words.
    fn uname(result: *mut [[u8; 65]; 6]) {
        let [system, release, machine] =
            [&b"os.name"[..], b"os.version", b"os.arch"].map(os::property);
        result.write_bytes(0, 1);
        for (field, text) in
            (*result).iter_mut().zip([system?, host_name()?, release?, vec![], machine?])
        {
            give_text(&text[..text.len().min(64)], field, ERANGE)?;
        }
        Ok(())
    }
}
