//! What the attribute checks before any glue, so that a user gets one short error for each type.
//!
//! Each trait stands for an internal one, whose implementations rustc would otherwise list.

use super::{Crossing, Dynamic, HasClass, Outcome};

/// `T` itself. If the constant has an error, rustc reports none about the type.
pub type IfPassed<const HAS_PASSED: bool, T> = <TypeCheck<HAS_PASSED> as Passed>::Same<T>;

pub struct TypeCheck<const HAS_PASSED: bool>;

pub trait Passed {
    type Same<T: ?Sized>: ?Sized;
}

impl Passed for TypeCheck<true> {
    type Same<T: ?Sized> = T;
}

macro_rules! requirements {
    ($($(#[$attribute:meta])* $name:ident: $inner:ident;)*) => {$(
        $(#[$attribute])*
        pub trait $name {
            const IS_MET: () = ();
        }

        #[diagnostic::do_not_recommend]
        impl<T: ?Sized + $inner> $name for T {}
    )*};
}

requirements! {
    #[diagnostic::on_unimplemented(
        message = "`{Self}` cannot cross between Rust and Java",
        label = "this, or a type in it, has no Java type",
        note = "put `#[jvm::export]` on your own type; for another crate's, turn on the `jvm` feature of its name, or export a `jvm::Mapping`",
        note = "`#[jvm::skip]` leaves a member out"
    )]
    JavaType: Crossing;

    #[diagnostic::on_unimplemented(
        message = "`{Self}` cannot be returned to Java",
        label = "this, or a type in it, has no Java type",
        note = "put `#[jvm::export]` on your own type; for another crate's, turn on the `jvm` feature of its name, or export a `jvm::Mapping`",
        note = "`#[jvm::skip]` leaves a member out"
    )]
    JavaResult: Outcome;

    #[diagnostic::on_unimplemented(
        message = "this closure cannot cross between Rust and Java",
        label = "its parameters or its result have no Java types",
        note = "put `#[jvm::export]` on your own types, and return an owned value",
        note = "its error must be an exported type, `String`, `Box<dyn Error>`, `io::Error` or `jvm::Error`",
        note = "it takes up to six parameters: none by reference if more than four, and `&mut` only \
                with one or two, or as the first of three; an exported trait has no such limits"
    )]
    JavaClosure: Outcome;

    #[diagnostic::on_unimplemented(
        message = "this iterator cannot cross between Rust and Java",
        label = "its items have no Java type",
        note = "put `#[jvm::export]` on your own types",
        note = "an item's error must be an exported type, `String`, `Box<dyn Error>`, `io::Error` or `jvm::Error`"
    )]
    JavaIterator: Outcome;

    #[diagnostic::on_unimplemented(
        message = "this future or stream cannot cross between Rust and Java",
        label = "it is not `Send`, or what it gives has no Java type",
        note = "a boxed one is `Pin<Box<dyn .. + Send>>`; put `#[jvm::export]` on your own types",
        note = "its error must be an exported type, `String`, `Box<dyn Error>`, `io::Error` or `jvm::Error`"
    )]
    JavaFuture: Outcome;

    #[diagnostic::on_unimplemented(
        message = "this trait object cannot cross between Rust and Java",
        label = "this, or a type in it, has no Java type",
        note = "put `#[jvm::export]` on the trait; for another crate's, export a trait of your own"
    )]
    JavaImplementation: Outcome;

    #[diagnostic::on_unimplemented(
        message = "`{Self}` has no Java class",
        label = "this type is not exported",
        note = "put `#[jvm::export]` on the type; for a generic one, on an alias such as `pub type IntStack = Stack<i32>;`"
    )]
    JavaClass: HasClass;

    #[diagnostic::on_unimplemented(
        message = "`{Self}` has no Java interface",
        label = "this trait is not exported",
        note = "put `#[jvm::export]` on the trait"
    )]
    JavaInterface: Dynamic;
}
