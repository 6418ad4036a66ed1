//! Java's primitives. As a type argument, each stands for its box.

use std::slice;

use ironjar_schema::{self as schema, Kind, name_key};

use super::argument::AsArray;
use super::arrays::write_primitives;
use super::subtyping::{COMPARABLE, SERIALIZABLE};
use super::types::extends;
use super::{Arg, Call, Extends, Id, Is, Type};
use crate::handle::{Kept, Word};

runtime_class!("Boxes" {
    "C-unwind" "box" => safe fn box_bits(bits: u64, repr: i32) -> Word;
    "C" "unbox" => safe fn unbox_bits(object: Word, repr: i32) -> u64;
});

const NUMBER: u64 = name_key("java/lang/Number");

/// A primitive or `void`, as the word that carries it.
pub trait Primitive: Copy + 'static {
    /// Its descriptor.
    const LETTER: u8;

    fn from_word(word: Word) -> Self;

    fn to_word(this: Self) -> Word;
}

/// The object is a box of that primitive.
#[inline]
pub(super) fn unbox<P: Primitive>(object: Word) -> P {
    P::from_word(Word(unbox_bits(object, P::LETTER.into())))
}

impl Primitive for () {
    const LETTER: u8 = b'V';

    #[inline]
    fn from_word(_: Word) {}

    #[inline]
    fn to_word((): ()) -> Word {
        Word::NULL
    }
}

macro_rules! primitives {
    ($($ty:ty: $letter:literal, $class:literal, $from_bits:expr, $to_bits:expr;)*) => {$(
        impl Primitive for $ty {
            const LETTER: u8 = $letter;

            #[inline]
            fn from_word(word: Word) -> Self {
                $from_bits(word.0)
            }

            #[inline]
            fn to_word(this: Self) -> Word {
                Word($to_bits(this))
            }
        }

        impl Type for $ty {
            type Id = Id<{ name_key($class) }>;
            type Args = ();
            const SCHEMA: &'static schema::Type = &schema::Type::named(Kind::JavaClass, $class);

            crate::__identify!($class);

            #[inline]
            fn read(object: Kept) -> Self {
                unbox(object.word())
            }

            #[inline]
            fn write(this: &Self, call: &mut Call) -> Word {
                call.local(|| box_bits(Self::to_word(*this).0, $letter.into()))
            }
        }

        #[diagnostic::do_not_recommend]
        impl<T> Arg<T> for $ty
        where
            Self: Is<T>,
        {
            const CLASSES: &'static [u64] = match $letter {
                b'C' | b'Z' => &[name_key($class), COMPARABLE, SERIALIZABLE],
                _ => &[name_key($class), NUMBER, COMPARABLE, SERIALIZABLE],
            };
            const AS_ARRAY: Option<AsArray> = Some(|start, len, call| {
                // SAFETY: the caller has a slice of these.
                write_primitives::<Self>(unsafe { slice::from_raw_parts(start.cast(), len) }, call)
            });

            #[inline]
            fn lend(this: &Self, call: &mut Call) -> Word {
                Self::write(this, call)
            }
        }

        extends!($ty: name_key($class), SERIALIZABLE);

        impl Extends<Id<COMPARABLE>> for $ty {
            type Args = (Self, ());
        }
    )*};
}

primitives! {
    bool: b'Z', "java/lang/Boolean", |bits| bits & 1 != 0, u64::from;
    u16: b'C', "java/lang/Character", |bits| bits as u16, u64::from;
    i8: b'B', "java/lang/Byte", |bits| bits as i8, |value| value as u64;
    i16: b'S', "java/lang/Short", |bits| bits as i16, |value| value as u64;
    i32: b'I', "java/lang/Integer", |bits| bits as i32, |value| value as u64;
    i64: b'J', "java/lang/Long", |bits| bits as i64, |value| value as u64;
    f32: b'F', "java/lang/Float", |bits| f32::from_bits(bits as u32), |value: f32| value.to_bits().into();
    f64: b'D', "java/lang/Double", f64::from_bits, f64::to_bits;
}

macro_rules! numbers {
    ($($ty:ty),*) => { $(extends!($ty: NUMBER);)* };
}

numbers!(i8, i16, i32, i64, f32, f64);
