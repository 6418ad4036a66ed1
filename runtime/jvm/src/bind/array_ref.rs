//! A primitive array that stays in Java.

use std::marker::PhantomData;

use ironjar_schema as schema;

use super::arrays::{Element, write_primitives};
use super::types::receive;
use super::{Call, Type};
use crate::error::catch;
use crate::export::{Arrival, Crossing, Departure, Within};
use crate::handle::{Kept, Word};
use crate::primitive_arrays::{copy_to_java, copy_to_rust, length};
use crate::{Object, Result};

runtime_class!("PrimitiveArrays" {
    "C-unwind" "checkRange" => safe fn check_range(array: Word, start: usize, len: usize);
});

/// A reference to a Java array of primitives, of which Rust copies only what it asks for. A `u16`
/// is a `char`, and a `u8` a `byte`.
#[derive(Clone)]
pub struct ArrayRef<E>(Object, PhantomData<E>);

impl<E: Element + Default> ArrayRef<E> {
    /// Makes a Java array with a copy of the values.
    pub fn new(values: &[E]) -> Self {
        let mut call = Call::new();
        Self(receive(write_primitives(values, &mut call)), PhantomData)
    }

    pub fn len(&self) -> usize {
        length(self.word(), E::LETTER)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn to_vec(&self) -> Vec<E> {
        let mut values = vec![E::default(); self.len()];
        self.read(0, &mut values).expect("an array keeps its length");
        values
    }

    /// Fills `values` from `start` on, or gives an `ArrayIndexOutOfBoundsException`.
    pub fn read(&self, start: usize, values: &mut [E]) -> Result<()> {
        catch(|| check_range(self.word(), start, values.len()))?;
        let to = values.as_mut_ptr().cast_const().cast();
        // SAFETY: the range is in the array, and the slice has its length.
        unsafe { copy_to_rust(self.word(), E::LETTER, to, start, values.len()) };
        Ok(())
    }

    /// Stores `values` from `start` on, or gives an `ArrayIndexOutOfBoundsException`.
    pub fn write(&self, start: usize, values: &[E]) -> Result<()> {
        catch(|| check_range(self.word(), start, values.len()))?;
        // SAFETY: the range is in the array, and the slice has its length.
        unsafe {
            copy_to_java(self.word(), E::LETTER, values.as_ptr().cast(), start, values.len())
        };
        Ok(())
    }

    pub fn as_object(&self) -> &Object {
        &self.0
    }

    fn word(&self) -> Word {
        Call::handle(&self.0)
    }
}

impl<E: Element> Type for ArrayRef<E>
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
        Self(<Object as Type>::read(array), PhantomData)
    }

    fn write(this: &Self, _: &mut Call) -> Word {
        Call::handle(&this.0)
    }
}

// SAFETY: the word is an array of `E`, and the handle is owned.
unsafe impl<E: Element> Crossing for ArrayRef<E>
where
    Vec<E>: Type,
{
    const TYPE: &'static schema::Type = Self::SCHEMA;

    type Holder = Option<Self>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        arrival.meet_java_object();
        Some(receive(word))
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        holder.take().expect("a holder is taken once")
    }

    fn lend(&self, _: &mut Departure) -> Word {
        Call::handle(&self.0).to_local()
    }
}

// SAFETY: it has no references.
unsafe impl<E> Within<'_> for ArrayRef<E> {}
