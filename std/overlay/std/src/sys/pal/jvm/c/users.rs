//! The user that the JVM runs as, which is the only one that Java knows.

use super::errors::settle_to_code;
use super::{c_functions, fail, give_text, items, text};
use crate::cell::UnsafeCell;
use crate::ffi::c_char;
use crate::mem::MaybeUninit;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::property;
use crate::{io, ptr};

runtime_calls!("Processes" {
    "userId" => fn user_id(of_group: Boolean) -> Int;
});

unsafe fn describe(
    is_own: bool,
    entry: *mut libc::passwd,
    mut room: &mut [u8],
    result: *mut *mut libc::passwd,
) -> io::Result<()> {
    *result = ptr::null_mut();
    if !is_own {
        return fail(libc::ENOSYS);
    }
    let mut place = |text: &[u8]| {
        give_text(text, room, libc::ERANGE)?;
        io::Result::Ok(room.split_off_mut(..=text.len()).unwrap_or_default().as_mut_ptr())
    };
    let (pw_name, pw_dir) = (place(&property(b"user.name")?)?, place(&property(b"user.home")?)?);
    let (empty, pw_uid, pw_gid) = (place(b"")?, getuid(), getgid());
    let (pw_passwd, pw_gecos, pw_shell) = (empty, empty, empty);
    entry.write(libc::passwd { pw_name, pw_passwd, pw_uid, pw_gid, pw_gecos, pw_dir, pw_shell });
    *result = entry;
    Ok(())
}

c_functions! {
    fn getuid() -> u32 {
        user_id(false).unwrap_or(-1) as u32
    }

    fn geteuid() -> u32 {
        getuid()
    }

    fn getgid() -> u32 {
        user_id(true).unwrap_or(-1) as u32
    }

    fn getegid() -> u32 {
        getgid()
    }

    fn getpwuid_r(
        user: u32,
        entry: *mut libc::passwd,
        buffer: *mut u8,
        room: usize,
        result: *mut *mut libc::passwd,
    ) -> i32 {
        settle_to_code(|| describe(user == getuid(), entry, items(buffer, room), result))
    }

    fn getpwnam_r(
        name: *const c_char,
        entry: *mut libc::passwd,
        buffer: *mut u8,
        room: usize,
        result: *mut *mut libc::passwd,
    ) -> i32 {
        settle_to_code(|| {
            let is_own = text(name).as_encoded_bytes() == property(b"user.name")?;
            describe(is_own, entry, items(buffer, room), result)
        })
    }

    fn getpwuid(user: u32) -> *mut libc::passwd {
        const ROOM: usize = 1024;
        #[thread_local]
        static LAST: UnsafeCell<MaybeUninit<(libc::passwd, [u8; ROOM])>> =
            UnsafeCell::new(MaybeUninit::zeroed());
        let ((entry, buffer), mut result) = ((*LAST.get()).assume_init_mut(), ptr::null_mut());
        getpwuid_r(user, entry, buffer.as_mut_ptr(), ROOM, &mut result);
        result
    }
}
