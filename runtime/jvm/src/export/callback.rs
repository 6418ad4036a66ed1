//! Calls from Rust to a Java lambda or trait implementation.

use ironjar_schema::{Kind, Repr, Type};

use super::crossing::receive_unchecked;
use super::{Departure, Outcome, Owned, throw};
use crate::Error;
use crate::error::catch;
use crate::handle::{Scope, Word};

/// What the types of a callback say about how to make it.
#[derive(Clone, Copy)]
pub struct Callback {
    makes_handles: bool,
    can_fail: bool,
}

impl Callback {
    /// The first type is a `Result`, and the rest are the parameters.
    pub const fn of(mut types: &[&Type]) -> Self {
        let can_fail = !matches!(types[0].args[1].kind, Kind::Unit);
        let mut makes_handles = can_fail;
        while let [ty, rest @ ..] = types {
            makes_handles |= matches!(ty.repr(), Repr::Reference);
            types = rest;
        }
        Self { makes_handles, can_fail }
    }
}

/// `call` converts the arguments and calls Java.
#[inline]
pub fn call_java<R: Outcome<Value: Owned>>(
    callback: Callback,
    call: impl FnOnce(&mut Departure) -> Word,
    to_error: impl FnOnce(&Error) -> Option<R::Error>,
) -> R {
    // SAFETY: the value is owned.
    unsafe { call_java_unchecked(callback, call, to_error) }
}

/// # Safety
/// `R::Value` holds no references.
#[inline]
pub(crate) unsafe fn call_java_unchecked<R: Outcome>(
    callback: Callback,
    call: impl FnOnce(&mut Departure) -> Word,
    to_error: impl FnOnce(&Error) -> Option<R::Error>,
) -> R {
    // A callback in a loop must not fill the table.
    let _scope = callback.makes_handles.then(Scope::open);
    let mut departure = Departure::default();
    let result =
        if callback.can_fail { catch(|| call(&mut departure)) } else { Ok(call(&mut departure)) };
    let result = result.map_err(|error| to_error(&error).unwrap_or_else(|| throw(error.word())));
    departure.read_back();
    // SAFETY: the caller's promise.
    R::join(result.map(|word| unsafe { receive_unchecked(word) }))
}
