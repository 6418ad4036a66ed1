//! Whether a generic type is `Send`.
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
