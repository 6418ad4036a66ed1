//! Java's `Optional` and Rust's `Option`.

use std::marker::PhantomData;

use super::{Arg, Call, Is, Nullable, Type, or_throw};
use crate::__bind::call;
use crate::Object;
use crate::handle::Word;

java_class!("java/util/Optional" {
    "static" "ofNullable:(Ljava/lang/Object;)Ljava/util/Optional;" => fn optional_of(value: Word) -> Word;
});

/// A parameter whose type `O` is an `Optional`, and which takes an `Option` too.
pub struct OrOption<O>(PhantomData<O>);

#[diagnostic::do_not_recommend]
impl<S: Is<O>, O> Is<OrOption<O>> for S {}

#[diagnostic::do_not_recommend]
impl<O: Type<Args = (T, ())>, T, A: Arg<T>> Arg<OrOption<O>> for Option<A> {
    fn lend(this: &Self, call: &mut Call) -> Word {
        let value = this.as_ref().map_or(Word::NULL, |value| A::lend(value, call));
        call.local(|| optional_of(value))
    }

    unsafe fn give(slot: &mut Option<Self>, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        let value = slot.as_mut().map_or(Word::NULL, |this| unsafe { A::give(this, call) });
        call.local(|| optional_of(value))
    }
}

pub fn content_of<T: Nullable>(optional: &Object) -> Option<T::Present> {
    let other = Word::NULL;
    or_throw(call!(
        #[link_name = "jvm:try:virtual:java/util/Optional:orElse:(Ljava/lang/Object;)Ljava/lang/Object;"]
        (object optional, word other) -> object
    ))
}

/// Makes the class `Optional` convert to an `Option`.
#[doc(hidden)]
#[macro_export]
macro_rules! __optional {
    ($name:ident) => {
        impl<T: $crate::Nullable, View> $name<T, View> {
            /// Its content. One of the wrong class panics with a `ClassCastException`.
            pub fn to_option(&self) -> $crate::__bind::Option<T::Present> {
                $crate::__bind::content_of::<T>(&self.object)
            }
        }

        impl<T: $crate::Type> ::core::convert::From<$name<T>> for $crate::__bind::Option<T> {
            fn from(optional: $name<T>) -> Self {
                optional.to_option()
            }
        }

        impl<T: $crate::Nullable> ::core::iter::IntoIterator for $name<T> {
            type Item = T::Present;
            type IntoIter = ::core::option::IntoIter<T::Present>;

            fn into_iter(self) -> Self::IntoIter {
                self.to_option().into_iter()
            }
        }
    };
}
