//! The standard library's types, one family in each file.

mod kept_texts;
mod maps;
mod numbers;
mod option;
mod pointers;
mod sequences;
mod text;
mod time;
mod tuples;
mod unsigned;

pub use self::kept_texts::Interned;
pub(crate) use self::kept_texts::KeptTexts;
pub(crate) use self::text::{read_string, string_of, text_of};
pub use self::unsigned::Bits;
