//! One call from Rust to Java, through a `jvm:try:` import.

use super::Nullable;
use super::null_results::null_from;
use crate::error::catch;
use crate::export::Departure;
use crate::handle::{Kept, Scope, Word};
use crate::imports::stack_pointer;
use crate::{Error, Object, Result};

runtime_class!("Caught" {
    "C" "take" => safe fn take_thrown(sp: u64) -> u64;
});

/// What the arguments of a call need until it ends.
pub struct Call {
    pub(super) departure: Departure,
    pub(super) scope: Option<Scope>,
}

impl Call {
    #[inline]
    #[allow(clippy::new_without_default, reason = "it is no part of the API")]
    pub fn new() -> Self {
        Self { departure: Departure::default(), scope: None }
    }

    /// The local handles that are made from now on end with the call.
    #[inline]
    pub(super) fn open_scope(&mut self) {
        self.scope.get_or_insert_with(Scope::open);
    }

    /// Makes a local handle that ends with the call.
    #[inline]
    pub(super) fn local(&mut self, make: impl FnOnce() -> Word) -> Word {
        self.open_scope();
        make()
    }

    #[inline]
    pub fn handle(object: &Object) -> Word {
        object.0.word()
    }

    /// Ends a call whose import just gave `result`.
    #[inline]
    pub fn value<P>(result: P) -> Result<P> {
        match take_thrown(stack_pointer()) {
            0 => Ok(result),
            thrown => Err(Error::holding(Kept::adopt(Word(thrown)))),
        }
    }

    /// As `value`, for a global handle.
    #[inline]
    pub fn object<T: Nullable>(result: Word, link_name: &'static str) -> Result<T> {
        match Self::value((!result.is_null()).then(|| Kept::adopt(result)))? {
            Some(object) => catch(|| T::receive(Some(object))),
            None => null_from(link_name),
        }
    }

    /// Copies Java's changes into the arguments.
    #[inline]
    pub fn end<R>(outcome: R, call: &mut Self) -> R {
        call.departure.read_back();
        outcome
    }
}

/// The type in an import for each kind of argument and result of `call!`.
#[allow(non_camel_case_types)]
pub mod raw {
    pub use std::primitive::{bool, f32, f64, i8, i16, i32, i64, u16};

    pub use crate::handle::{
        Word as arg, Word as lambda, Word as methods, Word as object, Word as or_arg,
        Word as or_lambda, Word as this, Word as value, Word as word,
    };

    pub type char = u16;
    pub type void = ();
}

/// The body of a binding: declares an import, and calls it with `kind name` arguments. Those that
/// need a [`Call`] go in square brackets, which cost rustc more.
#[cfg(target_os = "jvm")]
#[doc(hidden)]
#[macro_export]
macro_rules! __call {
    (#[link_name = $link_name:literal] ($($kind:ident $arg:ident),*) -> $result:ident) => {{
        unsafe extern "C" {
            #[link_name = $link_name]
            safe fn __import($(_: $crate::__bind::raw::$kind),*) -> $crate::__bind::raw::$result;
        }
        $crate::__convert!(-> $result $link_name __import($($crate::__convert!($kind $arg unused)),*))
    }};
    (#[link_name = $link_name:literal] [$($kind:ident $arg:ident),*] -> $result:ident) => {{
        unsafe extern "C" {
            #[link_name = $link_name]
            safe fn __import($(_: $crate::__bind::raw::$kind),*) -> $crate::__bind::raw::$result;
        }
        let call = &mut $crate::__bind::Call::new();
        // SAFETY: what a parameter borrows outlives the function's body, and so the call.
        #[allow(unused_unsafe)]
        unsafe {
            $crate::__bind::Call::end(
                $crate::__convert!(-> $result $link_name __import($($crate::__convert!($kind $arg call)),*)),
                call,
            )
        }
    }};
}

/// The body of a binding. On a native target it panics.
#[cfg(not(target_os = "jvm"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __call {
    (#[link_name = $link_name:literal] ($($kind:ident $arg:ident),*) -> $result:ident) => {{
        $(let _ = $arg;)*
        $crate::__bind::Call::without_jvm()
    }};
    (#[link_name = $link_name:literal] [$($kind:ident $arg:ident),*] -> $result:ident) => {{
        $(let _ = $arg;)*
        $crate::__bind::Call::without_jvm()
    }};
}

#[cfg(not(target_os = "jvm"))]
impl Call {
    pub fn without_jvm<T>() -> Result<T> {
        crate::imports::no_jvm()
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __convert {
    (-> object $link_name:literal $raw:expr) => {
        $crate::__bind::Call::object($raw, $link_name)
    };
    (-> $primitive:ident $link_name:literal $raw:expr) => {
        $crate::__bind::Call::value($raw)
    };
    (this $arg:ident $call:ident) => {
        $crate::__bind::Call::handle(&$arg.object)
    };
    (arg $arg:ident $call:ident) => {
        $crate::__bind::Arg::give(&mut $crate::__bind::Option::Some($arg), $call)
    };
    (or_arg $arg:ident $call:ident) => {
        $crate::__bind::Arg::pass_or_default(&mut { $arg }, $call)
    };
    (or_lambda $arg:ident $call:ident) => {
        $crate::__bind::Lambda::pass_or_default($arg, $call)
    };
    (object $arg:ident $call:ident) => {
        $crate::__bind::Call::handle($arg)
    };
    (value $arg:ident $call:ident) => {
        $crate::__bind::Nullable::send(&$arg, $call)
    };
    (lambda $arg:ident $call:ident) => {
        $crate::__bind::Lambda::pass($arg, $call)
    };
    (methods $arg:ident $call:ident) => {
        $crate::__bind::shared_cell($arg, $call)
    };
    (char $arg:ident $call:ident) => {
        $crate::__bind::Char::code_unit($arg)
    };
    ($primitive:ident $arg:ident $call:ident) => {
        $arg
    };
}
