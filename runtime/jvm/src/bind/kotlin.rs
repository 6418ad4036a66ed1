//! Kotlin's value classes, unsigned integers, `Unit` and objects.

use ironjar_schema::{self as schema, Kind, name_key};

use super::types::extends;
use super::{Arg, Call, Extends, Id, Type, local_handle, or_throw};
use crate::__bind::call;
use crate::handle::{Kept, Word};
use crate::{Object, Result};

/// What an argument of a value class wraps. `open` gets the box, and throws if that is null.
#[inline]
pub fn unbox<T, A: Arg<T>, Raw: Default>(
    value: A,
    is_nullable: bool,
    open: impl FnOnce(Word) -> Result<Raw>,
) -> Result<Raw> {
    let call = &mut Call::new();
    let object = A::lend(&value, call);
    if is_nullable && object.is_null() { Ok(Raw::default()) } else { open(object) }
}

/// As [`unbox`], for a parameter that has a default.
#[inline]
pub fn unbox_or_default<T, A: Arg<T>, Raw: Default>(
    mut value: A,
    is_nullable: bool,
    open: impl FnOnce(Word) -> Result<Raw>,
) -> Result<Raw> {
    let call = &mut Call::new();
    // SAFETY: the call ends before the value does.
    let object = unsafe { A::pass_or_default(&mut value, call) };
    let is_absent = A::is_default(&value) || is_nullable && object.is_null();
    if is_absent { Ok(Raw::default()) } else { open(object) }
}

/// Whether a suspend function returned what the value class `T` wraps, and not a box or its mark of
/// suspension.
pub fn is_bare<T: Type>(returned: &Option<Object>, is_nullable: bool) -> Result<bool> {
    let Some(returned) = returned else { return Ok(!is_nullable) };
    let suspended: Result<Object> = call!(
        #[link_name = "jvm:try:static:kotlin/coroutines/intrinsics/IntrinsicsKt:getCOROUTINE_SUSPENDED:()Ljava/lang/Object;"]
        () -> object
    );
    Ok(!returned.is_same(&suspended?) && !T::is_instance(returned.0.word()))
}

/// Makes `$ty` the class's type. It passes as no supertype, so that Java gets no Kotlin object by
/// mistake.
macro_rules! kotlin_type {
    ($ty:ty, $class:literal, $read:expr, $write:expr) => {
        impl Type for $ty {
            type Id = Id<{ name_key($class) }>;
            type Args = ();
            const SCHEMA: &'static schema::Type = &schema::Type::named(Kind::JavaClass, $class);

            crate::__identify!($class);

            #[inline]
            fn read(object: Kept) -> Self {
                $read(object.word())
            }

            #[inline]
            fn write(this: &Self, call: &mut Call) -> Word {
                let object: Object = or_throw($write(*this));
                call.local(|| local_handle(&object))
            }
        }

        #[diagnostic::do_not_recommend]
        impl Arg<$ty> for $ty {
            #[inline]
            fn lend(this: &Self, call: &mut Call) -> Word {
                Self::write(this, call)
            }
        }

        extends!($ty: name_key($class));
    };
}

kotlin_type!((), "kotlin/Unit", |_| (), |()| call!(
    #[link_name = "jvm:try:static-field:kotlin/Unit:INSTANCE:Lkotlin/Unit;"]
    () -> object
));

macro_rules! unsigned {
    ($($ty:ty: $raw:ident, $class:literal, $unbox:literal, $box:literal;)*) => {$(
        kotlin_type!(
            $ty,
            $class,
            |object| or_throw::<$raw>(call!(#[link_name = $unbox] (word object) -> $raw)) as $ty,
            |value| {
                let bits = value as $raw;
                call!(#[link_name = $box] ($raw bits) -> object)
            }
        );
    )*};
}

crate::__plain_argument!([]());

unsigned! {
    u8: i8, "kotlin/UByte", "jvm:try:virtual:kotlin/UByte:unbox-impl:()B",
        "jvm:try:static:kotlin/UByte:box-impl:(B)Lkotlin/UByte;";
    u32: i32, "kotlin/UInt", "jvm:try:virtual:kotlin/UInt:unbox-impl:()I",
        "jvm:try:static:kotlin/UInt:box-impl:(I)Lkotlin/UInt;";
    u64: i64, "kotlin/ULong", "jvm:try:virtual:kotlin/ULong:unbox-impl:()J",
        "jvm:try:static:kotlin/ULong:box-impl:(J)Lkotlin/ULong;";
}

/// Declares the type that has the methods of a Kotlin object, and dereferences to `$next`.
#[doc(hidden)]
#[macro_export]
macro_rules! __instance {
    ($name:ident, $next:ty) => {
        #[repr(transparent)]
        pub struct $name {
            object: $crate::Object,
        }

        impl ::core::ops::Deref for $name {
            type Target = $next;

            #[inline]
            fn deref(&self) -> &Self::Target {
                // SAFETY: only the object's own type gives a value of this one.
                unsafe { $crate::__bind::view(&self.object) }
            }
        }
    };
}
