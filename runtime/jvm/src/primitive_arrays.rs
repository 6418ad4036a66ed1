//! Copying between Java's primitive arrays and Rust's memory. `repr` is the element's descriptor.

use crate::handle::Word;
use crate::imports::Pointer;

runtime_class!("PrimitiveArrays" {
    "C-unwind" "length" => pub safe fn checked_length(object: Word, repr: i32) -> usize;
    "C" "length" => pub safe fn length(array: Word, repr: i32) -> usize;
    "C" "copyToRust" => pub unsafe fn copy_to_rust(array: Word, repr: i32, to: Pointer, start: usize, len: usize);
    "C-unwind" "create" => pub unsafe fn new_array(repr: i32, from: Pointer, len: usize) -> Word;
    "C" "copyToJava" => pub unsafe fn copy_to_java(array: Word, repr: i32, from: Pointer, start: usize, len: usize);
});

/// # Safety
/// The array has `len` elements. `T` has their size, and any of them is a valid `T`.
#[inline]
pub unsafe fn read<T>(array: Word, repr: i32, len: usize) -> Vec<T> {
    let mut values = Vec::<T>::with_capacity(len);
    // SAFETY: there is room for the whole array, which the copy fills.
    unsafe {
        copy_to_rust(array, repr, values.as_mut_ptr().cast_const().cast(), 0, len);
        values.set_len(len);
    }
    values
}

#[inline]
pub fn read_bytes(array: Word) -> Vec<u8> {
    let repr = b'B'.into();
    // SAFETY: any `byte` is a `u8`.
    unsafe { read(array, repr, checked_length(array, repr)) }
}
