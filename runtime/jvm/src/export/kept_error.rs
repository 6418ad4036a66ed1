//! A field that is an error with no Java type. Java gets a throwable, which keeps the Rust error
//! for when the value comes back.

use std::any::Any;
use std::error::Error as StdError;
use std::io;
use std::marker::PhantomData;
use std::ops::Deref;

use ironjar_schema::{Type, is_send, try_clone};

use super::causes::{cause_for, caused_by};
use super::slot::{self, Behaviour, Header, SEND};
use super::{
    Access, Arrival, Crossing, Departure, Target, Within, non_null, receive, refuse, string_of,
};
use crate::Error;
use crate::handle::Word;

runtime_class!("KeptError" {
    "C-unwind" "create" => safe fn create(message: Word, cell: Word) -> Word;
    "C-unwind" "cellOf" => safe fn cell_of(throwable: Word) -> Word;
    "C-unwind" "textOf" => safe fn text_of(throwable: Word) -> Word;
});

/// It is empty once the error has been passed to Rust by value.
type Content = Option<Box<dyn Any>>;

const KEY: u64 = 1;
const BEHAVIOUR: &Behaviour = &Behaviour::inert(KEY);

/// How an `E` is seen as an error.
pub trait View<E> {
    fn error(error: &E) -> &(impl StdError + ?Sized);
}

pub struct Itself;

impl<E: StdError> View<E> for Itself {
    fn error(error: &E) -> &(impl StdError + ?Sized) {
        error
    }
}

/// As `Box<dyn Error>` and `anyhow::Error` are.
pub struct Pointer;

impl<E: Deref<Target: StdError + 'static>> View<E> for Pointer {
    fn error(error: &E) -> &(impl StdError + ?Sized) {
        &**error
    }
}

#[repr(transparent)]
pub struct KeptError<E, V>(E, PhantomData<fn() -> V>);

pub struct HeldError {
    throwable: Error,
    /// Null if Java made the throwable.
    header: *mut Header,
}

impl HeldError {
    /// # Safety
    /// The arrival has acquired its objects.
    unsafe fn content(&mut self) -> Option<&mut Content> {
        // SAFETY: the caller's promise.
        (!self.header.is_null()).then(|| unsafe { &mut *Header::view(self.header, KEY) })
    }
}

/// A throwable as an `E`, if that type can wrap one.
fn wrapped<E: 'static>(throwable: &Error) -> Option<E> {
    type Boxed = Box<dyn StdError + Send + Sync>;
    fn attempt<T: 'static, E: 'static>(make: impl FnOnce() -> T) -> Option<E> {
        let mut error: Option<E> = None;
        *(&mut error as &mut dyn Any).downcast_mut()? = Some(make());
        error
    }
    // One that was a Rust error shows as that did.
    let text: Option<String> = receive(text_of(throwable.word()));
    let boxed = || text.clone().map_or_else(|| Boxed::from(throwable.clone()), Boxed::from);
    let error = attempt(|| throwable.clone())
        .or_else(|| attempt(|| io::Error::other(boxed())))
        .or_else(|| attempt(boxed))
        .or_else(|| attempt(|| boxed() as Box<dyn StdError + Send>))
        .or_else(|| attempt(|| boxed() as Box<dyn StdError>));
    #[cfg(feature = "anyhow")]
    let error = error.or_else(|| attempt(|| anyhow::anyhow!(boxed())));
    error
}

impl<E: 'static, V: View<E>> KeptError<E, V> {
    /// `keep` gives the error, once it has been described.
    fn throwable<T>(this: T, view: fn(&T) -> &E, keep: fn(T) -> Option<E>) -> Word {
        if let Some(own) = (view(&this) as &dyn Any).downcast_ref::<Error>() {
            return own.word().to_local();
        }
        let (message, cause) = {
            let error = V::error(view(&this));
            (string_of(&error.to_string()), cause_for(error.source()))
        };
        let cell = keep(this).map_or(Word::NULL, |error| {
            let content: Content = Some(Box::new(error));
            let flags = if is_send::<E>() { SEND } else { 0 };
            // SAFETY: the content is its own target, and borrows nothing.
            unsafe { slot::own(content, |it| Target::of(it), BEHAVIOUR, flags, None) }
        });
        caused_by(create(message, cell), cause)
    }
}

// SAFETY: the word is a `Throwable`, and the error borrows nothing.
unsafe impl<E: 'static, V: View<E>> Crossing for KeptError<E, V> {
    const TYPE: &'static Type = &Type::java_value("java/lang/Throwable");

    type Holder = HeldError;

    fn hold(word: Word, arrival: &mut Arrival) -> HeldError {
        let cell = cell_of(non_null(word, "a Throwable"));
        let header = match cell.is_null() {
            true => std::ptr::null_mut(),
            false => arrival.borrow(cell, Access::Exclusive),
        };
        HeldError { throwable: Error::new(word), header }
    }

    unsafe fn take(holder: &mut HeldError) -> Self {
        // SAFETY: the caller's promise.
        let kept = unsafe { holder.content() }.and_then(|content| {
            let copy = try_clone(content.as_ref()?.downcast_ref::<E>()?);
            copy.or_else(|| Some(*content.take()?.downcast().ok()?))
        });
        let error = kept.or_else(|| wrapped(&holder.throwable)).unwrap_or_else(|| {
            let name = std::any::type_name::<E>();
            refuse(&format!("a field needs Rust's {name}, which this throwable does not hold"))
        });
        Self(error, PhantomData)
    }

    unsafe fn put_back(self, holder: &mut HeldError) {
        // SAFETY: the caller's promise.
        if let Some(content @ None) = unsafe { holder.content() } {
            *content = Some(Box::new(self.0));
        }
    }

    fn lend(&self, _: &mut Departure) -> Word {
        Self::throwable(&self.0, |error| error, try_clone)
    }

    fn give(self, _: &mut Departure) -> Word {
        Self::throwable(self.0, |error| error, Some)
    }
}

// SAFETY: it has no references.
unsafe impl<E: 'static, V> Within<'_> for KeptError<E, V> {}
