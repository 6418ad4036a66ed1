//! Java's own objects, which cross as themselves.

use ironjar_schema::{Kind, Type};

use super::non_null;
use crate::Object;
use crate::export::{Arrival, Crossing, Departure, Within};
use crate::handle::Word;

// SAFETY: the word is any object, and the handle is owned.
unsafe impl Crossing for Object {
    const TYPE: &'static Type = &Type::named(Kind::JavaClass, "java/lang/Object");

    type Holder = Option<Self>;

    fn hold(word: Word, _: &mut Arrival) -> Option<Self> {
        Some(Self::new(non_null(word, "Object")))
    }

    unsafe fn take(holder: &mut Option<Self>) -> Self {
        holder.take().expect("a holder is taken once")
    }

    fn lend(&self, _: &mut Departure) -> Word {
        self.0.word().to_local()
    }
}

// SAFETY: it has no references.
unsafe impl Within<'_> for Object {}
