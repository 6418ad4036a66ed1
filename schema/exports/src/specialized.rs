//! Whether a generic type is `Send`, or `Clone`.
//!
//! That takes specialization, which would make the `jvm` crate's impls for closures overlap.

trait MaybeSend {
    const IS_SEND: bool;
}

impl<T> MaybeSend for T {
    default const IS_SEND: bool = false;
}

impl<T: Send> MaybeSend for T {
    const IS_SEND: bool = true;
}

pub const fn is_send<T>() -> bool {
    T::IS_SEND
}

trait MaybeClone: Sized {
    fn try_clone(&self) -> Option<Self>;
}

impl<T> MaybeClone for T {
    default fn try_clone(&self) -> Option<Self> {
        None
    }
}

impl<T: Clone> MaybeClone for T {
    fn try_clone(&self) -> Option<Self> {
        Some(self.clone())
    }
}

pub fn try_clone<T: 'static>(value: &T) -> Option<T> {
    value.try_clone()
}
