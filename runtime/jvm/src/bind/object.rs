//! Any Java object.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::__bind::{Type, call, or_throw};
use crate::error::catch;
use crate::export::{read_string, text_of};
use crate::handle::{Kept, Scope, Word};

runtime_class!("Values" {
    "C-unwind" "className" => safe fn class_name(object: Word) -> Word;
    "C" "isSame" => safe fn is_same(left: Word, right: Word) -> bool;
});

/// An owned, non-null reference to a Java object. A clone refers to the same object.
///
/// `Display` is `toString`, `==` is `equals` and `Hash` is `hashCode`. Every bound class has these
/// traits too, and dereferences to this type.
#[derive(Clone)]
#[repr(transparent)]
pub struct Object(pub(crate) Kept);

crate::__reference!(Object [] "java/lang/Object" { ironjar_schema::name_key("java/lang/Object") });

impl Object {
    /// The name of its class, as `Class.getName` gives it.
    pub fn class_name(&self) -> String {
        let _scope = Scope::open();
        read_string(class_name(self.0.word()))
    }

    /// Java's `==`.
    pub fn is_same(&self, other: &Self) -> bool {
        is_same(self.0.word(), other.0.word())
    }

    /// The object as a `T`, if it is an instance of one.
    ///
    /// As in Java, type arguments are not checked here, but when a value of one is read.
    pub fn cast<T: Type>(&self) -> Option<T> {
        let object = self.0.word();
        T::is_instance(object).then(|| catch(|| T::read(Kept::local(object))).ok())?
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

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        or_throw(call!(
            #[link_name = "jvm:try:virtual:java/lang/Object:equals:(Ljava/lang/Object;)Z"]
            (object self, object other) -> bool
        ))
    }
}

impl Eq for Object {}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_i32(or_throw(self.hash_code()));
    }
}
