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
mod primitive_arrays;
mod task;

pub use bind::jdk::java;
pub use bind::{
    Arg, Array, ArrayMut, ArrayRef, Char, CheckedElements, DEFAULT, Elements, Exactly, Is, Items,
    Lambda, Lent, NULL, Null, Nullables, Object, OrDefault, Pending, Reply, Super, Type,
    UseDefault, class_of, lend, nullable, upcast,
};
pub use error::{Error, Result};
pub use export::mapping::Mapping;
pub use futures_core::Stream;
pub use handle::scope;
pub use ironjar_macros::{export, skip, subtype};
pub use task::{JoinHandle, Sleep, block_on, sleep, spawn};

/// What the macros expand to. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use ironjar_macros::Definition;
    pub use ironjar_schema::{Address, Kind, Mark, Record, Type, VERSION};

    pub use crate::export::*;
    pub use crate::handle::{Kept, Word};
    pub use crate::imports::no_jvm;
    pub use crate::task::{
        Deferred, DeferredStream, call_java_async, poll_once, poll_once_borrowing,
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

    pub use crate::bind::*;
    pub use crate::handle::Word;
    pub use crate::{
        __awaitable as awaitable, __call as call, __class as class, __instance as instance,
        __iterable as iterable, __throwable as throwable, Result,
    };
}
