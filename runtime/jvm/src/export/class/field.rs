//! The `pub` fields of an object, as its properties.

use std::marker::PhantomData;

use ironjar_schema::{Address, Type};

use super::{HasClass, HeldObject};
use crate::export::check::{can_be_read, can_be_set};
use crate::export::{Access, Arrival, Crossing, Departure};
use crate::handle::Word;

/// The field of an `O` at this offset. `F` is its type, give or take transparent wrappers.
pub struct Field<O, F, const OFFSET: usize>(PhantomData<(O, F)>);

impl<O: HasClass, F: Crossing, const OFFSET: usize> Field<O, F, OFFSET> {
    pub const TYPE: &'static Type = F::TYPE;
    /// That of a packed struct may be misaligned.
    pub const IS_EXPORTED: bool = can_be_read(F::TYPE)
        && OFFSET.is_multiple_of(align_of::<F>())
        && align_of::<O>() >= align_of::<F>();
    pub const GETTER: Address =
        if Self::IS_EXPORTED { Address(Self::get as *const ()) } else { Address::NONE };
    pub const SETTER: Address = if Self::IS_EXPORTED && can_be_set(F::TYPE) {
        Address(Self::set as *const ())
    } else {
        Address::NONE
    };

    extern "C-unwind" fn get(this: Word) -> Word {
        let mut arrival = Arrival::default();
        let object = HeldObject::<O>::hold(this, &mut arrival, Access::Shared);
        arrival.acquire();
        // SAFETY: the object is borrowed, and has an `F` there.
        unsafe { &*object.target().byte_add(OFFSET).cast::<F>() }.lend(&mut Departure::default())
    }

    extern "C-unwind" fn set(this: Word, value: Word) -> Word {
        let mut arrival = Arrival::default();
        let object = HeldObject::<O>::hold(this, &mut arrival, Access::Exclusive);
        let mut holder = F::hold(value, &mut arrival);
        arrival.acquire();
        // SAFETY: likewise, and the new value borrows nothing.
        unsafe { *object.target().byte_add(OFFSET).cast::<F>() = F::take(&mut holder) };
        Word::NULL
    }
}

/// What a field has whose type cannot cross.
pub trait NoField {
    const TYPE: &'static Type = <()>::TYPE;
    const IS_EXPORTED: bool = false;
    const GETTER: Address = Address::NONE;
    const SETTER: Address = Address::NONE;
}

impl<O, F, const OFFSET: usize> NoField for Field<O, F, OFFSET> {}

/// Its constant is how a macro can warn.
pub struct FieldIsExported<const IS_EXPORTED: bool>;

impl FieldIsExported<true> {
    pub const PUB_FIELD: () = ();
}

impl FieldIsExported<false> {
    #[deprecated = "Java gets no property for this field, as it cannot have a copy of it, or the struct is generic; \
                    mark it `#[jvm::skip]`, and export a method if Java needs one"]
    pub const PUB_FIELD: () = ();
}
