//! Any Java object.

use std::fmt;

use crate::export::{Crossing, text_of};
use crate::handle::{Kept, Scope, Word};

runtime_class!("Values" {
    "C" "className" => safe fn class_name(object: Word) -> Word;
    "C" "isSame" => safe fn is_same(left: Word, right: Word) -> bool;
});

/// An owned, non-null reference to a Java object. A clone refers to the same object.
///
/// `Display` is `toString`.
#[derive(Clone)]
pub struct Object(pub(crate) Kept);

impl Object {
    pub(crate) fn new(word: Word) -> Self {
        Self(Kept::global(word))
    }

    /// The name of its class, as `Class.getName` gives it.
    pub fn class_name(&self) -> String {
        let _scope = Scope::open();
        String::hold(class_name(self.0.word()), &mut Default::default())
    }

    /// Java's `==`.
    pub fn is_same(&self, other: &Self) -> bool {
        is_same(self.0.word(), other.0.word())
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text_of(self.0.word()))
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
