//! `fn` pointers as functional interfaces.
//!
//! A pointer carries no state, so the runtime gives each Java object a pointer of its own. A call
//! through it reaches the signature's one thunk, which asks the runtime for the object. Nothing
//! tells when Rust is done with a pointer, so the object is kept for good. Only a crate with no
//! annotations may take one.

#![allow(coherence_leak_check)]

use ironjar_schema::{Mark, Type};

use super::arguments::{Described, Returned, Signature, for_each_signature};
use crate::export::{Arrival, Crossing, Departure, Owned, Referent, Within, glue, non_null, remap};
use crate::handle::{Scope, Word};

runtime_class!("BoundFunctions" {
    "C-unwind" "bind" => safe fn bind(object: Word, thunk: usize) -> usize;
    "C" "entered" => safe fn entered(sp: u64) -> Word;
    "C" "objectOf" => safe fn object_of(pointer: usize) -> Word;
});

macro_rules! function_pointers {
    ([$($generics:tt)*] [$($name:ident: $ty:ty,)*]) => {
        // SAFETY: the word implements the interface, and the pointer stays valid for ever.
        unsafe impl<$($generics)* R: Returned> Crossing for fn($($ty),*) -> R {
            const TYPE: &'static Type =
                &Signature::<($($ty,)*), R>::TYPE.marked(Mark::KeptForGood);

            type Holder = Self;

            fn hold(word: Word, _: &mut Arrival) -> Self {
                let thunk: Self = |$($name),*| {
                    let _scope = Scope::open();
                    Signature::<($($ty,)*), R>::call_java(entered(crate::imports::stack_pointer()), $($name),*)
                };
                let object = glue::cast(const { <Self as Crossing>::TYPE.key() }, non_null(word, ""));
                let pointer = std::ptr::with_exposed_provenance::<()>(bind(object, thunk as usize));
                // SAFETY: a call through the pointer goes to the thunk.
                unsafe { remap(pointer) }
            }

            unsafe fn take(holder: &mut Self) -> Self {
                *holder
            }

            fn lend(&self, departure: &mut Departure) -> Word {
                let object = object_of(*self as usize);
                if !object.is_null() {
                    return object;
                }
                (Box::new(*self) as Box<dyn Fn($($ty),*) -> R + Send + Sync>).give(departure)
            }
        }

        // SAFETY: it has no references.
        unsafe impl<$($generics)* R: Returned> Within<'_> for fn($($ty),*) -> R {}
    };
}

for_each_signature!(function_pointers);
