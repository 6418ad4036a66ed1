//! The type of a bound class.
//!
//! Each is a transparent wrapper around an [`Object`], with a last type parameter, `View`. A member
//! is written once, for its own class and any view. A class dereferences to its first supertype,
//! whose view names the second, and so on, which is how method calls find inherited members.

use std::marker::PhantomData;
use std::mem::{self, ManuallyDrop};

use ironjar_schema as schema;

use super::types::receive;
use super::{Call, Type};
use crate::Object;
use crate::handle::{Kept, Word};

/// # Safety
/// The type is a transparent wrapper around an [`Object`].
pub unsafe trait Class: Sized + 'static {
    type Id;
    type Args;
    const SCHEMA: &'static schema::Type;

    fn is_instance(object: Word) -> bool;

    fn java_class() -> Word;
}

#[diagnostic::do_not_recommend]
impl<C: Class> Type for C {
    type Id = C::Id;
    type Args = C::Args;
    const SCHEMA: &'static schema::Type = C::SCHEMA;

    #[inline]
    fn is_instance(object: Word) -> bool {
        C::is_instance(object)
    }

    #[inline]
    fn java_class() -> Word {
        C::java_class()
    }

    #[inline]
    fn read(object: Kept) -> C {
        wrap(object.into_global())
    }

    #[inline]
    fn write(this: &C, _: &mut Call) -> Word {
        object_of(this).0.word()
    }
}

#[inline]
pub(super) fn wrap<C: Class>(object: Kept) -> C {
    // SAFETY: the class is transparent.
    unsafe { mem::transmute_copy(&ManuallyDrop::new(Object(object))) }
}

#[inline]
pub fn object_of<C: Class>(this: &C) -> &Object {
    // SAFETY: the class is transparent.
    unsafe { &*std::ptr::from_ref(this).cast() }
}

/// # Safety
/// `V` is a transparent wrapper around an [`Object`].
#[inline]
pub unsafe fn view<V>(object: &Object) -> &V {
    // SAFETY: the caller's promise.
    unsafe { &*std::ptr::from_ref(object).cast() }
}

/// A view: what a class dereferences to.
pub trait Link {
    type Next<Own>;
}

/// The class as itself, followed by its own supertypes.
impl Link for () {
    type Next<Own> = Own;
}

/// The class as a supertype of another, whose next supertype is `N`.
pub struct Then<N>(PhantomData<N>);

impl<N> Link for Then<N> {
    type Next<Own> = N;
}

/// Checks and keeps the argument of an exported function.
#[inline]
pub fn hold<C: Class>(object: Word) -> Option<C> {
    Some(receive(object))
}

/// A handle that outlasts the value.
#[inline]
pub fn local_handle<C: Class>(this: &C) -> Word {
    object_of(this).0.word().to_local()
}

/// Makes a transparent wrapper the type of a Java class, as an argument and in exported signatures.
#[doc(hidden)]
#[macro_export]
macro_rules! __reference {
    ($name:ident [$($T:ident),*] $class:literal $hash:tt $($supertype:tt)*) => {
        // SAFETY: the macro's caller declared it so.
        unsafe impl<$($T: $crate::Nullable),*> $crate::__bind::Class for $name<$($T),*> {
            type Id = $crate::__bind::Id<$hash>;
            type Args = $crate::__pairs!($($T),*);
            const SCHEMA: &'static $crate::__private::Type = &$crate::__private::Type {
                kind: $crate::__private::Kind::JavaClass,
                name: $class,
                args: &[$(<$T::Present as $crate::Type>::SCHEMA),*],
                mark: $crate::__private::Mark::Plain,
            };

            $crate::__identify!($class);
        }

        $crate::__plain_argument!([$($T),*] $name<$($T),*>);

        #[diagnostic::do_not_recommend]
        impl<__Target, $($T: $crate::Nullable),*> $crate::Arg<__Target> for $name<$($T),*>
        where
            Self: $crate::Is<__Target>,
        {
            const CLASSES: &'static [u64] = &[$hash $(, $supertype)*];

            #[inline]
            fn lend(this: &Self, call: &mut $crate::__bind::Call) -> $crate::__bind::Word {
                <Self as $crate::Type>::write(this, call)
            }
        }

        // SAFETY: the word is an instance of the class, and the handle is owned.
        unsafe impl<$($T: $crate::Nullable),*> $crate::__private::Crossing for $name<$($T),*> {
            const TYPE: &'static $crate::__private::Type = <Self as $crate::__bind::Class>::SCHEMA;

            type Holder = $crate::__bind::Option<Self>;

            #[inline]
            fn hold(word: $crate::__bind::Word, arrival: &mut $crate::__private::Arrival) -> Self::Holder {
                arrival.meet_java_object();
                $crate::__bind::hold(word)
            }

            #[inline]
            unsafe fn take(holder: &mut Self::Holder) -> Self {
                holder.take().expect("a holder is taken once")
            }

            #[inline]
            fn lend(&self, _: &mut $crate::__private::Departure) -> $crate::__bind::Word {
                $crate::__bind::local_handle(self)
            }
        }

        // SAFETY: it has no references.
        unsafe impl<$($T),*> $crate::__private::Within<'_> for $name<$($T),*> {}

        impl<$($T: $crate::Nullable),*> $name<$($T),*> {
            /// Java's class literal.
            #[inline]
            pub fn class() -> $crate::java::lang::Class<Self> {
                $crate::class_of()
            }
        }
    };
}

/// Implements the traits of a generated struct. After its name and hash come the view that it
/// dereferences to, and the hash and type arguments of each supertype.
#[doc(hidden)]
#[macro_export]
macro_rules! __class {
    ($name:ident $generics:tt, $class:literal = $hash:tt, $next:ty $(, $supertype:tt [$($arg:ty),*])*) => {
        $crate::__reference!($name $generics $class $hash $($supertype)*);
        $crate::__class!(@own $name $generics $hash $next);
        $($crate::__class!(@extends $name $generics $supertype $($arg),*);)*
    };
    (@extends $name:ident [$($T:ident),*] $hash:tt $($arg:ty),*) => {
        impl<$($T),*> $crate::__bind::Extends<$crate::__bind::Id<$hash>> for $name<$($T),*> {
            type Args = $crate::__pairs!($($arg),*);
        }
    };
    (@own $name:ident [$($T:ident),*] $hash:tt $next:ty) => {
        $crate::__class!(@extends $name [$($T),*] $hash $($T),*);

        impl<$($T,)* __View: $crate::__bind::Link> ::core::ops::Deref for $name<$($T,)* __View> {
            type Target = __View::Next<$next>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                // SAFETY: only a class's own chain of supertypes gives values with a view.
                unsafe { $crate::__bind::view(&self.object) }
            }
        }

        impl<$($T),*> ::core::clone::Clone for $name<$($T),*> {
            #[inline]
            fn clone(&self) -> Self {
                Self { object: ::core::clone::Clone::clone(&self.object), types: self.types }
            }
        }

        impl<$($T),*> ::core::fmt::Display for $name<$($T),*> {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                <$crate::Object as ::core::fmt::Display>::fmt(&self.object, f)
            }
        }

        impl<$($T),*> ::core::fmt::Debug for $name<$($T),*> {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                <$crate::Object as ::core::fmt::Display>::fmt(&self.object, f)
            }
        }

        impl<$($T),*> ::core::cmp::PartialEq for $name<$($T),*> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                <$crate::Object as ::core::cmp::PartialEq>::eq(&self.object, &other.object)
            }
        }

        impl<$($T),*> ::core::cmp::Eq for $name<$($T),*> {}

        impl<$($T),*> ::core::hash::Hash for $name<$($T),*> {
            #[inline]
            fn hash<__Hasher: ::core::hash::Hasher>(&self, state: &mut __Hasher) {
                <$crate::Object as ::core::hash::Hash>::hash(&self.object, state)
            }
        }
    };
}

/// Makes a subclass of `Throwable` a Rust error.
#[doc(hidden)]
#[macro_export]
macro_rules! __throwable {
    ($name:ident) => {
        impl ::core::error::Error for $name {}

        impl ::core::convert::From<$name> for $crate::Error {
            #[inline]
            fn from(throwable: $name) -> Self {
                Self::from_throwable(throwable)
            }
        }

        impl $crate::__private::Thrown for $name {
            const ERROR: &'static $crate::__private::Type = <Self as $crate::__bind::Class>::SCHEMA;

            #[inline]
            fn into_throwable(self) -> $crate::__bind::Word {
                $crate::__bind::local_handle(&self)
            }

            #[inline]
            fn from_throwable(throwable: &$crate::Error) -> $crate::__bind::Option<Self> {
                throwable.cast()
            }
        }
    };
}

/// A list of types as nested pairs.
#[doc(hidden)]
#[macro_export]
macro_rules! __pairs {
    () => { () };
    ($first:ty $(, $rest:ty)*) => { ($first, $crate::__pairs!($($rest),*)) };
}
