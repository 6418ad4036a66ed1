//! Rust's side of Ironjar's interface to the JVM.
//!
//! [`export`] gives an item a Java API. [`java`] has the core of the JDK, and `jvm-bindgen` writes
//! the like for any other library. On a native target the same code compiles as plain Rust, and
//! only a call that would reach the JVM panics.

#![allow(unsafe_code)]
// A native rustc knows no such `target_os`.
#![allow(unexpected_cfgs)]
// Tells a derived `PartialEq` from a hand-written one.
#![cfg_attr(target_os = "jvm", feature(structural_match))]
// Catches a panic with its stack trace.
#![cfg_attr(target_os = "jvm", feature(core_intrinsics), allow(internal_features))]

#[macro_use]
mod imports;

// Generated code names this crate as its users do.
extern crate self as jvm;

mod bind;
mod error;
mod export;
mod handle;
#[cfg(any(feature = "log", feature = "tracing"))]
mod logging;
mod primitive_arrays;
mod task;

pub use bind::jdk::java;
pub use bind::{
    AnyInputStream, AnyIterator, AnyOutputStream, Arg, Array, ArrayMut, ArrayRef, Char,
    CheckedElements, Closing, DEFAULT, Elements, Entries, Exactly, Is, Items, Lambda, Lent, NULL,
    Null, Nullable, Nullables, Object, OrDefault, Pending, Reply, Super, Type, UseDefault,
    class_of, input_stream, iterator, lend, nullable, output_stream, reader, stream, to_java,
    upcast, using, writer,
};
pub use error::{Error, Result};
pub use export::mapping::Mapping;
pub use futures_core::Stream;
pub use handle::scope;
pub use ironjar_macros::{default, export, skip, subtype};
pub use task::{JoinHandle, Sleep, block_on, sleep, spawn};

/// The methods that follow a call of Java: `non_null`, `or_null` and `closing`.
pub mod prelude {
    pub use crate::bind::{ClosingResult, NullResult};
}

/// What the macros expand to. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use ironjar_macros::Definition;
    pub use ironjar_schema::{Address, Kind, Mark, Record, Type, VERSION, instance_name};

    pub use crate::export::*;
    pub use crate::handle::{Kept, Word};
    pub use crate::imports::no_jvm;
    pub use crate::task::{
        Deferred, DeferredStream, call_java_async, enter_executor, poll_once, poll_once_borrowing,
    };
}

/// What generated bindings use. It may change in any release.
#[doc(hidden)]
pub mod __bind {
    pub use std::marker::{PhantomData, Send, Sized, Sync};
    pub use std::ops::Fn;
    pub use std::option::Option;
    pub use std::string::String;
    pub use std::vec::Vec;

    pub use ironjar_macros::used_bindings;

    pub use crate::bind::*;
    pub use crate::handle::Word;
    pub use crate::{
        __awaitable as awaitable, __call as call, __class as class, __instance as instance,
        __iterable as iterable, __optional as optional, __throwable as throwable, Result,
    };
}
