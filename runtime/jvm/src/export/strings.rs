//! Java's strings, to and from Rust's.

use crate::handle::{Scope, Word};
use crate::imports::Pointer;
use crate::primitive_arrays;

runtime_class!("Values" {
    "C-unwind" "utf8" => pub(super) safe fn utf8(string: Word) -> Word;
    "C-unwind" "string" => unsafe fn new_string(text: Pointer, len: usize) -> Word;
    "C-unwind" "describe" => safe fn describe(object: Word) -> Word;
});

#[inline]
pub(crate) fn read_string(string: Word) -> String {
    // SAFETY: the runtime gives a `byte[]` of valid UTF-8.
    unsafe { String::from_utf8_unchecked(primitive_arrays::read_bytes(utf8(string))) }
}

#[inline]
pub(crate) fn string_of(text: &str) -> Word {
    // SAFETY: the text is readable.
    unsafe { new_string(text.as_ptr(), text.len()) }
}

/// Java's `toString`.
pub(crate) fn text_of(object: Word) -> String {
    let _scope = Scope::open();
    read_string(describe(object))
}
