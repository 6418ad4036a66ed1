//! The rows of the type table. Most functions change their argument, to show that Rust saw it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crate::enums::Shape;

macro_rules! shown {
    ($($scalar:ident, $array:ident, $optional:ident: $ty:ty;)*) => {$(
        #[jvm::export]
        pub fn $scalar(value: $ty) -> ($ty, String) {
            (value, format!("{value:?}"))
        }

        #[jvm::export]
        pub fn $array(values: &[$ty]) -> Vec<$ty> {
            values.iter().rev().copied().collect()
        }

        #[jvm::export]
        pub fn $optional(value: Option<$ty>) -> $ty {
            value.unwrap_or_default()
        }
    )*};
}

shown! {
    show_bool, reverse_bools, or_false: bool;
    show_i8, reverse_i8s, or_zero_i8: i8;
    show_u8, reverse_u8s, or_zero_u8: u8;
    show_i16, reverse_i16s, or_zero_i16: i16;
    show_u16, reverse_u16s, or_zero_u16: u16;
    show_i32, reverse_i32s, or_zero_i32: i32;
    show_u32, reverse_u32s, or_zero_u32: u32;
    show_i64, reverse_i64s, or_zero_i64: i64;
    show_u64, reverse_u64s, or_zero_u64: u64;
    show_isize, reverse_isizes, or_zero_isize: isize;
    show_usize, reverse_usizes, or_zero_usize: usize;
    show_f32, reverse_f32s, or_zero_f32: f32;
    show_f64, reverse_f64s, or_zero_f64: f64;
    show_char, reverse_chars, or_nul: char;
    show_i128, reverse_i128s, or_zero_i128: i128;
    show_u128, reverse_u128s, or_zero_u128: u128;
}

#[jvm::export]
pub fn nothing() {}

#[jvm::export]
pub fn utf8_of(text: &str) -> Vec<u8> {
    text.into()
}

#[jvm::export]
pub fn shout(text: String) -> String {
    text.to_uppercase()
}

#[jvm::export]
pub fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

#[jvm::export]
pub fn without_tabs(text: Cow<str>) -> Cow<str> {
    if text.contains('\t') { text.replace('\t', " ").into() } else { text }
}

#[jvm::export]
pub fn longest<'a>(words: &[&'a str], fallback: Option<&'a str>) -> Option<&'a str> {
    words.iter().copied().max_by_key(|word| word.len()).or(fallback)
}

#[jvm::export]
pub fn join(parts: impl IntoIterator<Item = String>, glue: impl AsRef<str>) -> Arc<str> {
    parts.into_iter().collect::<Vec<_>>().join(glue.as_ref()).into()
}

#[jvm::export]
pub fn square_all(values: &mut [i32]) {
    values.iter_mut().for_each(|value| *value *= *value);
}

#[jvm::export]
pub fn copy_bytes(to: &mut [u8], from: &[u8]) {
    to.copy_from_slice(from);
}

#[jvm::export]
pub fn rotate(mut key: [u8; 4]) -> [u8; 4] {
    key.rotate_left(1);
    key
}

#[jvm::export]
pub fn sort_words(words: &mut [String]) {
    words.sort();
}

#[jvm::export]
pub fn append_count(words: &mut Vec<String>, during: Option<&dyn Fn()>) {
    during.inspect(|during| during());
    words.push(words.len().to_string());
}

#[jvm::export]
pub fn count_into(counts: &mut BTreeMap<String, u32>, word: &str) {
    *counts.entry(word.into()).or_default() += 1;
}

#[jvm::export]
pub fn transpose(rows: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

#[jvm::export]
pub fn by_length(words: HashSet<String>) -> BTreeMap<usize, BTreeSet<String>> {
    let mut groups = BTreeMap::<usize, BTreeSet<String>>::new();
    words.into_iter().for_each(|word| _ = groups.entry(word.len()).or_default().insert(word));
    groups
}

#[jvm::export]
pub fn invert(map: &HashMap<String, i32>) -> HashMap<i32, &str> {
    map.iter().map(|(key, value)| (*value, key.as_str())).collect()
}

#[jvm::export]
pub fn rotate_queue(mut queue: VecDeque<i32>) -> VecDeque<i32> {
    queue.rotate_left(1);
    queue
}

#[jvm::export]
#[allow(clippy::boxed_local)]
pub fn boxed_plus_one(value: Box<i32>, _unused: Box<[u8]>) -> Box<i32> {
    Box::new(*value + 1)
}

#[jvm::export]
pub fn swap((number, text): (i32, String)) -> (String, i32) {
    (text, number)
}

#[jvm::export]
pub fn widest(first: (u8,)) -> (u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, u8, ()) {
    (first.0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ())
}

#[jvm::export]
pub fn later(time: SystemTime, by: Duration) -> (SystemTime, Duration) {
    (time + by, 2 * by)
}

#[jvm::export]
pub fn with_extension(path: &Path, extension: &str) -> PathBuf {
    path.with_extension(extension)
}

type Named = Option<Vec<(String, Shape)>>;

#[jvm::export]
pub fn reverse_named(shapes: Named) -> Named {
    shapes.map(|shapes| shapes.into_iter().rev().collect())
}

#[jvm::export]
pub fn describe(object: jvm::Object) -> (jvm::Object, String) {
    let text = format!("{} {object}", object.class_name());
    (object, text)
}
