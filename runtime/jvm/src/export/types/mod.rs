//! The standard library's types, one family in each file.

#[macro_use]
mod by_content;

mod kept_texts;
pub(super) mod maps;
mod network;
mod non_zero;
pub(super) mod numbers;
mod option;
mod pointers;
mod ranges;
mod references;
mod sequences;
mod text;
pub(super) mod time;
mod tuples;
mod unsigned;

pub use self::kept_texts::Interned;
pub(crate) use self::kept_texts::KeptTexts;
pub use self::unsigned::Bits;
