//! Receives text from Java; `Reply.java` is the other side.

use crate::ffi::OsString;

/// Calls `ask(buffer, capacity)` until the text fits. A negative length means that there is none.
///
/// # Safety
/// `ask` gives the text's length, and fills the buffer if the text fits.
pub unsafe fn receive(ask: &dyn Fn(*mut u8, usize) -> isize) -> Option<Vec<u8>> {
    let mut text = Vec::with_capacity(256);
    loop {
        let length = usize::try_from(ask(text.as_mut_ptr(), text.capacity())).ok()?;
        if length <= text.capacity() {
            // SAFETY: Java wrote that many bytes.
            unsafe { text.set_len(length) };
            return Some(text);
        }
        text.reserve_exact(length);
    }
}

/// The items of a list in which each ends with a NUL.
pub fn items(list: &[u8]) -> impl Iterator<Item = OsString> {
    list.split_inclusive(|&byte| byte == 0).map(|item| os_string(&item[..item.len() - 1]))
}

pub fn os_string(bytes: &[u8]) -> OsString {
    // SAFETY: on this platform any bytes are an `OsString`.
    unsafe { OsString::from_encoded_bytes_unchecked(bytes.to_vec()) }
}
