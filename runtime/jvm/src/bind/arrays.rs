//! Java's arrays, which Rust holds as copies.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use ironjar_schema::{self as schema, Kind, name_key};

use super::subtyping::SERIALIZABLE;
use super::types::{extends, receive};
use super::{Call, Extends, Id, Nullable, Type};
use crate::Object;
use crate::export::add_each;
use crate::handle::{Kept, Scope, Word};
use crate::primitive_arrays::{self, copy_to_java, copy_to_rust, length, new_array};

runtime_class!("ObjectArrays" {
    "C-unwind" "create" => safe fn new_objects(element_class: Word, len: usize) -> Word;
    "C-unwind" "classOf" => safe fn array_class(element_class: Word) -> Word;
    "C" "length" => safe fn object_count(array: Word) -> usize;
    "C" "get" => pub(super) safe fn element(array: Word, index: usize) -> Word;
    "C-unwind" "set" => safe fn set_element(array: Word, index: usize, element: Word);
});

crate::__import!("C", "jvm:virtual:java/lang/Class:isInstance:(Ljava/lang/Object;)Z",
    safe fn is_instance_of(class: Word, object: Word) -> bool);

/// A copy of a Java array of objects.
pub type Array<T> = Vec<Option<T>>;

/// An element of a primitive array.
///
/// # Safety
/// It has the size of the primitive `LETTER`, and each value of that is a valid `Self`.
pub unsafe trait Element: Copy + 'static {
    const LETTER: i32;
}

#[inline]
fn read_primitives<E: Element>(array: Word) -> Vec<E> {
    // SAFETY: the elements are the primitive's.
    unsafe { primitive_arrays::read(array, E::LETTER, length(array, E::LETTER)) }
}

#[inline]
pub(super) fn write_primitives<E: Element>(values: &[E], call: &mut Call) -> Word {
    // SAFETY: the slice is readable.
    call.local(|| unsafe { new_array(E::LETTER, values.as_ptr().cast(), values.len()) })
}

pub(super) fn read_primitives_into<E: Element>(values: &mut [E], array: Word) {
    assert_eq!(values.len(), length(array, E::LETTER));
    // SAFETY: the lengths agree.
    unsafe {
        copy_to_rust(array, E::LETTER, values.as_mut_ptr().cast_const().cast(), 0, values.len())
    }
}

macro_rules! primitive_arrays {
    ($($ty:ty: $letter:literal, $descriptor:literal, $schema:expr;)*) => {$(
        // SAFETY: the sizes agree, and the runtime stores booleans as 0 and 1.
        unsafe impl Element for $ty {
            const LETTER: i32 = $letter as i32;
        }

        impl Type for Vec<$ty> {
            type Id = Id<{ name_key($descriptor) }>;
            type Args = ();
            const SCHEMA: &'static schema::Type = $schema;

            crate::__identify!($descriptor);

            #[inline]
            fn read(array: Kept) -> Self {
                read_primitives(array.word())
            }

            #[inline]
            fn write(this: &Self, call: &mut Call) -> Word {
                write_primitives(this, call)
            }
        }

        extends!(Vec<$ty>: name_key($descriptor), SERIALIZABLE);
    )*};
}

macro_rules! array_of {
    ($kind:ident) => {
        &schema::Type::of(Kind::Array, &[&schema::Type::leaf(Kind::$kind)])
    };
}

primitive_arrays! {
    bool: 'Z', "[Z", array_of!(Bool);
    u8: 'B', "[B", array_of!(U8);
    // Exports have no `char[]`.
    u16: 'C', "[C", <Object as Type>::SCHEMA;
    i16: 'S', "[S", array_of!(I16);
    i32: 'I', "[I", array_of!(I32);
    i64: 'J', "[J", array_of!(I64);
    f32: 'F', "[F", array_of!(F32);
    f64: 'D', "[D", array_of!(F64);
}

// SAFETY: it is a byte.
unsafe impl Element for i8 {
    const LETTER: i32 = u8::LETTER;
}

const OBJECT_ARRAY: u64 = name_key("[");

impl<T: Nullable> Type for Array<T> {
    type Id = Id<OBJECT_ARRAY>;
    type Args = (T, ());
    const SCHEMA: &'static schema::Type = &schema::Type::of(Kind::Array, &[T::Present::SCHEMA]);

    /// Generic code makes an `Object[]` for any `T[]`, so only the elements are checked.
    fn is_instance(object: Word) -> bool {
        let _scope = Scope::open();
        is_instance_of(array_class(<Object as Type>::java_class()), object)
    }

    fn java_class() -> Word {
        array_class(T::Present::java_class())
    }

    fn read(array: Kept) -> Self {
        let read = |index| {
            let _scope = Scope::open();
            let object = element(array.word(), index);
            (!object.is_null()).then(|| receive(object))
        };
        (0..object_count(array.word())).map(read).collect()
    }

    fn write(this: &Self, call: &mut Call) -> Word {
        write_objects::<T::Present, _>(this.iter(), call, |value, call| {
            value.as_ref().map_or(Word::NULL, |value| T::send(value, call))
        })
    }
}

impl<T> Extends<Id<OBJECT_ARRAY>> for Array<T> {
    type Args = (T, ());
}

pub(super) fn read_element<T: Nullable>(array: Word, index: usize) -> T {
    let _scope = Scope::open();
    receive(element(array, index))
}

pub(super) fn write_objects<T: Type, A>(
    values: impl ExactSizeIterator<Item = A>,
    call: &mut Call,
    write: impl Fn(A, &mut Call) -> Word,
) -> Word {
    let array = call.local(|| new_objects(T::java_class(), values.len()));
    add_each(values.enumerate(), |(index, value)| set_element(array, index, write(value, call)));
    array
}

/// A primitive array that Java passed to Rust, as a slice. Changes reach Java when this drops.
pub struct ArrayMut<E: Element> {
    array: Kept,
    copy: Vec<E>,
    is_changed: Cell<bool>,
}

impl<E: Element> ArrayMut<E> {
    fn flush(&self) {
        if self.is_changed.take() {
            // SAFETY: the copy has the array's length.
            unsafe {
                copy_to_java(
                    self.array.word(),
                    E::LETTER,
                    self.copy.as_ptr().cast(),
                    0,
                    self.copy.len(),
                )
            }
        }
    }
}

impl<E: Element> Type for ArrayMut<E>
where
    Vec<E>: Type,
{
    type Id = <Vec<E> as Type>::Id;
    type Args = ();
    const SCHEMA: &'static schema::Type = Vec::<E>::SCHEMA;

    fn is_instance(object: Word) -> bool {
        Vec::<E>::is_instance(object)
    }

    fn java_class() -> Word {
        Vec::<E>::java_class()
    }

    fn read(array: Kept) -> Self {
        let copy = read_primitives(array.word());
        Self { array: array.into_global(), copy, is_changed: Cell::new(false) }
    }

    fn write(this: &Self, _: &mut Call) -> Word {
        this.flush();
        this.array.word()
    }
}

impl<E: Element> Deref for ArrayMut<E> {
    type Target = [E];

    fn deref(&self) -> &[E] {
        &self.copy
    }
}

impl<E: Element> DerefMut for ArrayMut<E> {
    fn deref_mut(&mut self) -> &mut [E] {
        self.is_changed.set(true);
        &mut self.copy
    }
}

impl<E: Element> Drop for ArrayMut<E> {
    fn drop(&mut self) {
        self.flush();
    }
}
