//! Refusing an argument.

use crate::handle::Word;
use crate::imports::Pointer;

runtime_class!("Values" {
    "C-unwind" "refuse" => unsafe fn refuse_text(text: Pointer, len: usize) -> !;
    "C-unwind" "refuseNull" => unsafe fn refuse_null(name: Pointer, len: usize) -> !;
});

/// Throws `IllegalArgumentException`.
#[cold]
pub fn refuse(reason: &str) -> ! {
    // SAFETY: the text is readable.
    unsafe { refuse_text(reason.as_ptr(), reason.len()) }
}

/// Refuses a Java value that the Rust type `T` cannot hold.
#[cold]
pub(crate) fn refuse_value<T>(value: Word) -> T {
    const LONGEST: usize = 100;
    let (text, name) = (super::text_of(value), std::any::type_name::<T>());
    let rest = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    refuse(&format!("Rust's {name} cannot hold {text:.LONGEST$}{rest}"))
}

#[inline]
pub(crate) fn non_null(word: Word, type_name: &str) -> Word {
    if word.is_null() {
        // SAFETY: the text is readable.
        unsafe { refuse_null(type_name.as_ptr(), type_name.len()) }
    }
    word
}
