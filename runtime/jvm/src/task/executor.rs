//! The context in which futures are polled: with the feature `tokio`, that of a Tokio runtime.

/// The context lasts until the result drops.
#[cfg(feature = "tokio")]
pub fn enter_executor() -> impl Sized {
    use std::sync::OnceLock;

    use tokio::runtime::{Builder, Runtime};

    static RUNTIME: OnceLock<Runtime> = OnceLock::new();
    let start = || Builder::new_multi_thread().thread_name("rust-tokio").enable_all().build();
    RUNTIME.get_or_init(|| start().expect("Tokio's runtime cannot start")).enter()
}

#[cfg(not(feature = "tokio"))]
#[inline(always)]
pub fn enter_executor() -> impl Sized {}
